package dev.pinion.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlTest {
    private static final Position FENCE = new Position("l.md", 10, 3);

    private static String mistake(String yaml) {
        return catchThrowableOfType(
                        SourceException.class,
                        () -> Yaml.parse(yaml, FENCE)
                                .mapping()
                                .entries()
                                .values()
                                .forEach(entry -> (entry.value() instanceof YamlNode.Sequence list
                                                ? list.items()
                                                : List.<YamlNode>of())
                                        .forEach(YamlNode::text)))
                .diagnostic()
                .toString();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            color: #8B4513 => color: "#8B4513"
            a: {type: box, color: #8B4513, size: 2} => color: "#8B4513"
            label: {{ m }} => label: "{{ m }}"
            text: {{ times }} times slower => text: "{{ times }} times slower"
            a: {label: Mass {{ m }}, min: 0} => label: "Mass {{ m }}"
            hints: [Remember: this] => "Remember: this"
            title: “Gears: a start” => title: "Gears: a start"
            a: {text: “Down, always”, correct: true} => a: {text: "Down, always", correct: true}
            at: [‘max(a, b)’, 0] => at: ["max(a, b)", 0]
            ask: Note: it falls => ask: "Note: it falls"
            ask: "$\\theta$" => '$\\theta$'
            ask: "$\\omega$" => '$\\omega$'
            """)
    void trapsShowTheQuotedForm(String yaml, String form) {
        assertThat(mistake(yaml)).startsWith("l.md:10:").endsWith(form);
    }

    @Test
    void mistakesArePlacedInTheFileNotTheFence() {
        assertThat(mistake("a: 1\nb: 2\na: 3")).isEqualTo("l.md:12:3: error: 'a' is already given on line 10");
        assertThat(mistake("a:\n\tb: 2")).isEqualTo("l.md:11:3: error: YAML cannot be indented with tabs; use spaces");
    }

    @Test
    void aCharacterOfAFoldedOrQuotedValueIsFound() {
        YamlNode.Mapping map =
                Yaml.parse("a: \"x + y\"\nb: >\n  one +\n  two\n", FENCE).mapping();
        assertThat(map.get("a").orElseThrow().scalar().positionOf(4)).isEqualTo(new Position("l.md", 10, 11));
        assertThat(map.get("b").orElseThrow().scalar().positionOf(6)).isEqualTo(new Position("l.md", 13, 5));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            “#8B4513” => #8B4513
            ‘It’s up’ => It’s up
            “Up” or “down” => “Up” or “down”
            “Stop”, he said => “Stop”, he said
            '“Kept”' => “Kept”
            """)
    void curlyQuotesAroundAWholeValueOnlyQuoteIt(String written, String value) {
        assertThat(Yaml.parse(written, FENCE).text()).isEqualTo(value);
    }

    @Test
    void aDashThatAWordProcessorPutForAHyphenIsNamed() {
        assertThat(mistake("options:\n  – {text: a, correct: true}")).endsWith("a plain hyphen, not with '–'");
    }

    @Test
    void aLongTextCannotBeRepeatedWithoutEnd() {
        assertThat(mistake("a: &a " + "x".repeat(1000) + "\nb: [" + "*a, ".repeat(101) + "]"))
                .endsWith("aliases may repeat at most 100,000 characters");
    }

    @Test
    void aliasesWorkButBombsAndDeepNestingAreRefused() {
        assertThat(Yaml.parse("a: &v [1, 2]\nb: *v", FENCE)
                        .mapping()
                        .get("b")
                        .orElseThrow()
                        .list())
                .hasSize(2);
        String bomb = "a0: &a0 [x, x]\n"
                + IntStream.range(1, 60)
                        .mapToObj(i -> "a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i, i - 1))
                        .collect(Collectors.joining());
        assertThat(mistake(bomb)).contains("at most 100,000 values");
        assertThat(mistake("a: " + "[".repeat(5_000))).contains("at most 30 levels");
    }

    @Property(seed = "1", tries = 2_000)
    void anyTextIsReadOrRefusedWithAPlace(@ForAll("yamlish") String text) {
        Diagnostics diagnostics = new Diagnostics();
        Optional<YamlNode> node = diagnostics.attempt(() -> Yaml.parse(text, FENCE));
        assertThat(node.isPresent()).isNotEqualTo(diagnostics.hasErrors());
        assertThat(diagnostics.all()).allMatch(found -> found.position().line() >= FENCE.line());
    }

    @Provide
    Arbitrary<String> yamlish() {
        return Arbitraries.of(
                        "a", ": ", "- ", "\n", "  ", "[", "]", "{", "}", ",", "\"", "'", "#", "&a", "*a", "!", "|", ">",
                        "?", "\\", "\\U", "---", "%", "\t", "😀", "\u0007")
                .list()
                .ofMaxSize(14)
                .map(pieces -> String.join("", pieces));
    }
}
