package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MathsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"So $a_1 * b_2 * \\{c\\}$.", "So \\(a_1 * b_2 * \\{c\\}\\).", "So $`a_1 * b_2 * \\{c\\}`$."})
    void inlineFormsKeepTheirTex(String markdown) {
        assertThat(TestLesson.of(markdown).html())
                .isEqualTo("<p>So <span class=\"math\">a_1 * b_2 * \\{c\\}</span>.</p>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$$a < b$$",
                "$$\na < b\n$$",
                "$$ a < b\n$$",
                "\\[a < b\\]",
                "\\[\na < b\n\\]",
                "```math\na < b\n```"
            })
    void displayFormsKeepTheirTex(String markdown) {
        assertThat(TestLesson.of(markdown).html()).isEqualTo("<p><span class=\"math display\">a &lt; b</span></p>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It is $5 and $6.",
                "From $5-$10.",
                "5$ or 6$",
                "Just \\$3 or \\$x\\$",
                "See \\[1\\].",
                "\\[1\\] Newton",
                "A [\\[link\\]](https://example.org)",
                "`$x$` and `\\(y\\)`",
                "Pay $5, or set `x$`",
                "    $$x$$"
            })
    void moneyBracketsAndCodeAreText(String markdown) {
        assertThat(TestLesson.of(markdown).formulas()).isEmpty();
    }

    @Test
    void linesThatLookLikeMarkdownStayInTheFormula() {
        TestLesson reading = TestLesson.of("Then\n$$\na \\\\\n- b\n=\n\nc\n$$ and *more*\n");
        assertThat(reading.formulas()).containsExactly("a \\\\\n- b\n=\n\nc");
        assertThat(reading.page().select("em").text()).isEqualTo("more");
    }

    @Test
    void formulasMayShareALineOrSitInAList() {
        assertThat(TestLesson.of("\\[x = 1\\] \\[y = 2\\]\n\n- $$\n  z\n  $$\n\nLet $$a +\nb\n$$ be.")
                        .formulas())
                .containsExactly("x = 1", "y = 2", "z", "a +\nb");
    }

    @Test
    void anUnclosedFormulaSwallowsNoStep() {
        TestLesson reading = TestLesson.of("## One\n$$\nx = 1\n\n## Two\n");
        assertThat(reading.stepIds()).containsExactly("one", "two");
        assertThat(reading.html()).contains("x = 1");
        assertThat(reading.onlyMessage()).startsWith("a.md:2:1: warning: this formula is never closed");
    }
}
