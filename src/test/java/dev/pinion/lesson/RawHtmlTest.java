package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RawHtmlTest {
    @Test
    void mathsIsFoundInABlockOfHtml() {
        TestLesson reading = TestLesson.of("""
                <table><tr><td>$v_1 * v_2$</td><td>\\(a<b\\) or $a &gt; b$</td></tr></table>
                <p align="center">
                \\[ c \\]
                $$ d_{1} <
                e $$</p>""");
        assertThat(reading.formulas()).containsExactly("v_1 * v_2", "a<b", "a > b", "c", "d_{1} <\ne");
        assertThat(reading.page().select(".display")).hasSize(2);
        assertThat(reading.messages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<table><tr><td>$5</td><td>6$</td></tr></table>",
                "<div>$5 and $6, \\$x\\$, \\[1\\]</div>",
                "<div><code>$x$</code> <a title=\"a > $x$\" href=\"b\">c</a> <!-- $y$ --></div>",
                "<pre>\n$x$\n</pre>"
            })
    void pricesCodeAndAttributesAreNotMaths(String html) {
        assertThat(TestLesson.of(html).formulas()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            If a<b and c>d, stop.            | If a<b and c>d, stop.
            <div>If x<y then stop.</div>     | If x<y then stop.
            <div>When i<p, go on.</div> More | When i<p, go on. More
            <?php echo 1 ?>                  | <?php echo 1 ?>
            """)
    void textThatOnlyLooksLikeATagIsKept(String markdown, String text) {
        assertThat(TestLesson.of(markdown).page().text()).isEqualTo(text);
    }

    @Test
    void bracesAreTreatedAsInAParagraph() {
        TestLesson reading = TestLesson.of("<div>\n{{ 2<3 }} {{ nope }}\n {% raw %} {{<icon>}}{: .wide}\n</div>");
        assertThat(reading.page().text()).isEqualTo("1 {{ nope }} {% raw %} {{<icon>}}");
        assertThat(reading.messages())
                .satisfiesExactly(
                        value -> assertThat(value).startsWith("a.md:2:11: warning: {{ nope }}"),
                        liquid -> assertThat(liquid).startsWith("a.md:3:2: warning: Liquid"),
                        hugo -> assertThat(hugo).contains("Hugo"),
                        kramdown -> assertThat(kramdown).contains("kramdown"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<div>", "<b>", "<math>", "<video>", "<table><tr><td>", "<div/>", "<div></b>"})
    void deepNestingIsRefused(String opening) {
        assertThat(TestLesson.of(opening.repeat(20_000)).onlyMessage()).contains("error:", "nested at most 100 deep");
    }

    @Test
    void manyElementsInARowAreNoNesting() {
        assertThat(TestLesson.of("<p><b>a</b><br><math><mspace/></math>".repeat(200))
                        .page()
                        .select("p > b"))
                .hasSize(200);
    }
}
