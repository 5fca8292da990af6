package dev.pinion.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            1/2 => 0.5
            -2^2 => -4
            2^3^2 => 512
            2^-1 => 0.5
            2 * -3 + 1 => -5
            10 - 4 - 3 => 3
            12 / 2 / 3 => 2
            90deg / pi => 0.5
            1 / 2pi * pi => 0.5
            4pi^2 / pi / pi => 4
            1.5e2 + .5 => 150.5
            not 1 > 2 and 3 >= 3 => 1
            true or false and false => 1
            0/0 == 0/0 or 0/0 != 1 or 0/0 < 1 => 0
            if(0/0, 1, 2) => 2
            mod(-1, 3) => 2
            round(-2.5) + floor(-0.5) => -4
            clamp(7, 0, 5) + min(3, 1, 2) + max(1, 2) => 8
            near(1, 1.05, 0.1) + sign(-3) => 0
            atan2(1, 0) / pi + hypot(3, 4) => 5.5
            ln(exp(2)) * sqrt(9) => 6
            3² − 2 × 2 => 5
            """)
    void evaluates(String text, double value) {
        assertThat(Formula.parse(text).evaluate(Map.of())).isCloseTo(value, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            2m => 1 => write * to multiply
            (1 + mass => 0 => never closed
            1 + mass) => 8 => closes nothing
            1 + => 3 => ends where
            1 + mas => 4 => did you mean 'mass'?
            sqr(4) => 0 => did you mean 'sqrt'?
            mass(2) => 0 => is not a function
            2 * sin => 4 => is a function
            1 + atan2(1) => 4 => takes 2 arguments, but has 1
            2 ** 3 => 2 => write ^
            0 < mass < 2 => 9 => cannot be chained
            0,5 => 1 => decimals with a point
            """)
    void mistakesNameTheirCauseAndPlace(String text, int offset, String cause) {
        var mistake = catchThrowableOfType(
                FormulaException.class, () -> Formula.parse(text).check(Set.of("mass")));
        assertThat(mistake).hasMessageContaining(cause);
        assertThat(mistake.offset()).isEqualTo(offset);
    }

    @Test
    void limitsAreNamed() {
        assertThat(Formula.parse("(".repeat(50) + "1" + ")".repeat(50)).evaluate(Map.of()))
                .isEqualTo(1);
        assertThatThrownBy(() -> Formula.parse("(".repeat(51) + "1" + ")".repeat(51)))
                .hasMessageContaining("50 levels");
        assertThatThrownBy(() -> Formula.parse("-".repeat(900) + "1")).hasMessageContaining("50 levels");
        assertThatThrownBy(() -> Formula.parse("1+".repeat(500) + "1")).hasMessageContaining("1,000 characters");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            -(a / b) * c => true
            0 - c * a * b^-1 => true
            a * c / b => false
            -a * c / b + 1e-4 => false
            -a * c / b + 0 * sqrt(1 - a) => false
            """)
    void anyEquivalentFormAgrees(String text, boolean agrees) {
        Map<String, Range> ranges = Map.of("a", Range.DEFAULT, "b", Range.DEFAULT, "c", Range.DEFAULT);
        assertThat(Formula.parse(text).agreesWith(Formula.parse("-a * c / b"), ranges))
                .isEqualTo(agrees);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            -wA * rA / rB => \\frac{-w_{A} \\cdot r_{A}}{r_{B}}
            (a + b)^2 - (a - b) => {\\left(a + b\\right)}^{2} - \\left(a - b\\right)
            sqrt(theta_in) * -2 => \\sqrt{\\theta_{\\mathit{in}}} \\cdot \\left(-2\\right)
            """)
    void typesetsWithOnlyTheBracketsThatMatter(String text, String tex) {
        assertThat(Formula.parse(text).tex()).isEqualTo(tex);
    }

    @Test
    void templatesFillOnlyWhatIsAnExpressionOfTheGivens() {
        assertThat(Template.fill("{{ m * 3 }} kg, {{ page.title }}, {{ 1 + }}", Map.of("m", 0.1)))
                .isEqualTo("0.3 kg, {{ page.title }}, {{ 1 + }}");
    }

    /** A random tree, written with as few brackets as the usual precedence allows, and its value worked out in Java. */
    record Sample(String text, int precedence, double value) {
        String atLeast(int needed) {
            return precedence < needed ? "(" + text + ")" : text;
        }

        Sample with(char operator, Sample right) {
            int level = operator == '^' ? 4 : "*/".indexOf(operator) >= 0 ? 2 : 1;
            double result = switch (operator) {
                case '+' -> value + right.value;
                case '-' -> value - right.value;
                case '*' -> value * right.value;
                case '/' -> value / right.value;
                default -> StrictMath.pow(value, right.value);
            };
            return operator == '^'
                    ? new Sample(atLeast(5) + "^" + right.atLeast(3), level, result)
                    : new Sample(atLeast(level) + " " + operator + " " + right.atLeast(level + 1), level, result);
        }
    }

    @Provide
    Arbitrary<Sample> trees() {
        return tree(5);
    }

    private static Arbitrary<Sample> tree(int depth) {
        Arbitrary<Sample> leaf = Arbitraries.oneOf(
                Arbitraries.integers().between(0, 99).map(tenths -> new Sample("" + tenths / 10.0, 5, tenths / 10.0)),
                Arbitraries.just(new Sample("x", 5, -1.25)));
        if (depth == 0) {
            return leaf;
        }
        Arbitrary<Sample> below = tree(depth - 1);
        Arbitrary<Sample> binary = Combinators.combine(below, Arbitraries.of('+', '-', '*', '/', '^'), below)
                .as(Sample::with);
        return Arbitraries.oneOf(
                leaf,
                binary,
                binary,
                below.map(inner -> new Sample("-" + inner.atLeast(3), 3, -inner.value())),
                below.map(inner -> new Sample("cos(" + inner.text() + ")", 5, StrictMath.cos(inner.value()))));
    }

    @Property(seed = "1", tries = 1_000, edgeCases = net.jqwik.api.EdgeCasesMode.NONE)
    void parsesAnyTreeBackToItsValue(@ForAll("trees") Sample sample) {
        assertThat((Double) Formula.parse(sample.text()).evaluate(Map.of("x", -1.25)))
                .isEqualTo((Double) sample.value());
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.of(
                        "1", ".", "e", "x", "pi", "deg", "(", ")", ",", "+", "-", "^", "<", "=", "not ", " and ", "min",
                        "if", " ", "²", "\\", "😀", "_")
                .list()
                .ofMaxSize(12)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 5_000)
    void anyTextIsAFormulaOrAMistakeInsideIt(@ForAll("noise") String text) {
        try {
            Formula formula = Formula.parse(text);
            String tex = formula.tex();
            assertThat(tex.chars().filter(c -> c == '{').count())
                    .isEqualTo(tex.chars().filter(c -> c == '}').count());
            formula.evaluate(Map.of("x", 1.0));
        } catch (FormulaException mistake) {
            assertThat(mistake.offset()).isBetween(0, text.length());
        }
    }
}
