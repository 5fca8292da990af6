package dev.pinion.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Faults that the tests' own Chromium would not notice, above all what Safari 17.0 cannot read. */
class BuiltFilesIT {
    /** Over plain HTTP a browser takes no Brotli, unless the host is its own, as it is in every other test. */
    @Test
    void theUncompressedStyleSheetIsWhole() throws IOException {
        assertThat(new ClassPathResource("META-INF/resources/widgets/site.css").getContentAsString(UTF_8))
                .contains("@media lumo_components_button", "--paper:", ".site-header");
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiterString = "=>", textBlock = """
            css|js   => light-dark()     => light-dark\\(
            css|js   => relative colours => (rgb|hsl|lch|lab)\\(from\\s
            js       => a raw locale     => NumberFormat\\([^)]*\\.language
            css      => nested rules     => [{};]&
            js       => newer functions  => \\b(Object\\.groupBy|Promise\\.withResolvers|AbortSignal\\.any)\\(
            """)
    void theBuiltFilesDoWithout(String extension, String feature, String pattern) throws IOException {
        Resource[] files = new PathMatchingResourcePatternResolver()
                .getResources("classpath*:META-INF/resources/widgets/**/*.{type:%s}".formatted(extension));

        assertThat(files).hasSizeGreaterThan(5);
        for (Resource file : files) {
            assertThat(Pattern.compile(pattern)
                            .matcher(file.getContentAsString(UTF_8))
                            .find())
                    .as("%s in %s", feature, file.getFilename())
                    .isFalse();
        }
    }
}
