package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProseTest {
    private static final String GIVEN = TestLesson.fence("scene", "given: {n: 12, m: -3}");

    @Test
    void valuesFillTextAndMathsButNotCode() {
        TestLesson reading = TestLesson.of(
                "{{ n*2*m }} and $x^{{ n }} + \\frac{{{ m }}}{2}$ and `{{ n }}`\n\n```\n{{ n }}\n```\n" + GIVEN);
        assertThat(reading.page().text()).startsWith("-72 and");
        assertThat(reading.formulas()).containsExactly("x^{12} + \\frac{-3}{2}");
        assertThat(reading.page().select("code").eachText()).containsExactly("{{ n }}", "{{ n }}");
    }

    @Test
    void anUnknownValueStaysAsTypedWithAWarning() {
        TestLesson reading = TestLesson.of("Say {{ page.title }}.\n" + GIVEN);
        assertThat(reading.html()).isEqualTo("<p>Say {{ page.title }}.</p>");
        assertThat(reading.onlyMessage()).startsWith("a.md:1:5: warning:");
    }

    @Test
    void aValueThatCannotBeFilledInALabelDrawsAWarning() {
        TestLesson reading = TestLesson.of("Up {{ 2 * lift }}.\n" + TestLesson.fence("scene", """
                given: {kilos: 2}
                controls:
                  lift: {label: "Lift {{ kilos }} kg by {{ lift }}", min: 0, max: 1, value: 0}
                parts:
                  ball: {type: circle, at: [1, 1], radius: 1, label: "{{ ball.y }} m"}
                readouts:
                  mass: {label: "{{ kilo }}", value: 1, unit: "of {{ kilos }}"}
                """));
        assertThat(reading.messages())
                .satisfiesExactly(
                        text -> assertThat(text)
                                .startsWith("a.md:1:4: warning:")
                                .contains("'lift' can change"),
                        control -> assertThat(control)
                                .startsWith("a.md:5:41: warning:")
                                .endsWith("in a readout"),
                        part -> assertThat(part).contains("'ball' can change"),
                        slip -> assertThat(slip).endsWith("did you mean 'kilos'?"),
                        unit -> assertThat(unit).contains("a unit cannot hold a value"));
    }

    @Test
    void aRowThatLosesCellsDrawsAWarning() {
        assertThat(TestLesson.of("> | a | b |\n> |---|---|\n> | $\\|v\\|$ | 1 | \n> | `|v|` | 2 |\n> short")
                        .onlyMessage())
                .startsWith("a.md:4:3: warning: this row has more cells");
    }

    @Test
    void gitHubsExtensionsAreUnderstood() {
        Element page = TestLesson.of("""
                | a | b |
                |---|--:|
                | ~~1~~ | $x$ |

                - [x] done at https://example.org

                > [!WARNING]
                > Mind the *gap*.
                """).page();
        assertThat(page.select("td del").text()).isEqualTo("1");
        assertThat(page.select("td[align=right] .math").text()).isEqualTo("x");
        assertThat(page.select("li input[checked][disabled]")).hasSize(1);
        assertThat(page.select("a[target=_blank][rel*=noopener]").attr("href")).isEqualTo("https://example.org");
        assertThat(page.select(".callout-warning").text()).isEqualTo("Warning Mind the gap.");
    }

    @Test
    void aFootnoteIsShownInTheStepThatCitesIt() {
        TestLesson reading = TestLesson.of("## A\nFact.[^n]\n## B\nMore.\n\n[^n]: Since $x$.\n\n[^lost]: Nobody.\n");
        String target = reading.page().select(".footnote-ref a").attr("href");
        assertThat(reading.page().select(target + " .math").text()).isEqualTo("x");
        assertThat(reading.lesson().steps().getLast().blocks())
                .singleElement()
                .satisfies(
                        block -> assertThat(((Prose) block).html(reading.step().variant(0)))
                                .isEqualTo("<p>More.</p>"));
        assertThat(reading.onlyMessage()).startsWith("a.md:8:1: warning: nothing refers to the footnote [^lost]");
    }

    @Test
    void containersNestAndStartNoStep() {
        TestLesson reading = TestLesson.of("""
                :::::: challenge
                ## Try it
                ```
                :::
                ```
                ::: solution
                ## Done
                :::
                Still inside.
                ::::::
                Outside.
                """);
        assertThat(reading.stepIds()).containsExactly("intro");
        assertThat(reading.page()
                        .select(".callout-challenge > details.callout-solution")
                        .text())
                .isEqualTo("Solution Done");
        assertThat(reading.page().select(".callout-challenge").text())
                .contains(":::")
                .endsWith("Still inside.");
        assertThat(reading.page().select("body > p").text()).isEqualTo("Outside.");
    }

    @Test
    void anIframeBecomesALinkEvenInsideAnAdmonition() {
        Element page = TestLesson.of("""
                ??? info "Watch"

                    === "Video"

                        <iframe src="https://example.org/v?a=1&amp;b=2"></iframe>
                """).page();
        assertThat(page.select("iframe, pre")).isEmpty();
        assertThat(page.select("details a").attr("href")).isEqualTo("https://example.org/v?a=1&b=2");
    }

    @Test
    void otherToolsTagsStayReadable() {
        TestLesson reading = TestLesson.of(
                "{% include a_b_c.html\n x=\"*y*\" %}\n\nA {{<icon name>}} and **b**{: .term} in List<Gear>.");
        assertThat(reading.page().text())
                .isEqualTo("{% include a_b_c.html x=\"*y*\" %} A {{<icon name>}} and b in List<Gear>.");
        assertThat(reading.messages())
                .satisfiesExactly(
                        liquid -> assertThat(liquid).startsWith("a.md:1:1: warning: Liquid"),
                        hugo -> assertThat(hugo).startsWith("a.md:4:3: warning: Hugo"),
                        kramdown -> assertThat(kramdown).startsWith("a.md:4:28: warning: kramdown"),
                        tag -> assertThat(tag).contains("<gear>"));
    }

    @Test
    void markdownInAMarkedDivIsRead() {
        assertThat(TestLesson.of("<div markdown=\"1\">\n* one\n* two\n</div>")
                        .page()
                        .select("div li"))
                .hasSize(2);
    }

    @Test
    void mathMlKeepsItsShape() {
        assertThat(TestLesson.of("So <math><msub><mrow /><mi mathvariant=\"bold\">p</mi></msub></math>.")
                        .html())
                .isEqualTo("<p>So <math><msub><mrow></mrow><mi mathvariant=\"bold\">p</mi></msub></math>.</p>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>alert(1)</script>",
                "Text <script>alert(1)</script>",
                "<img src=\"https://example.org/a.png\" onerror=\"alert(1)\">",
                "[a](javascript:alert(1)) [b](JaVaScRiPt&#58;alert(1)) [c](data:text/html,x) [d](<\tdata:text/html,x>)",
                "<a href=\" javascript:alert(1)\" style=\"position:fixed\" id=\"app\" class=\"primary\">a</a>",
                "<iframe src=\"javascript:alert(1)\" srcdoc=\"<script>alert(1)</script>\"></iframe>",
                "<svg onload=\"alert(1)\"><script>alert(1)</script></svg>",
                "<math href=\"javascript:alert(1)\"><mtext><table><mglyph><style><img src=x onerror=alert(1)>",
                "<form action=\"https://example.org\"><input type=\"password\"><button>Go</button></form>",
                "$<img src=x onerror=alert(1)>$ {{ <script> }}",
                "<div>$<img src=x onerror=alert(1)>$ {% <img src=x onerror=alert(1)> %} \\(&lt;script&gt;\\)</div>",
                "<div><a href=“javascript:alert(1)” title=“x” onclick=“alert(1)”>a</a><scr<!-- -->ipt>alert(1)</div>",
                "::: note <img src=x onerror=alert(1)>\n:::",
                "```\"><script>alert(1)</script>\n```"
            })
    void nothingInALessonCanRun(String markdown) {
        Element page = TestLesson.of(markdown + "\n\nThe end.").page();
        assertThat(page.select("script, style, iframe, svg, form, button, input, [^on], [style], [id], .primary"))
                .isEmpty();
        assertThat(page.select("[href], [src]"))
                .allSatisfy(
                        link -> assertThat(link.attr("href") + link.attr("src")).startsWith("https:"));
        assertThat(page.text()).contains("The end.");
    }
}
