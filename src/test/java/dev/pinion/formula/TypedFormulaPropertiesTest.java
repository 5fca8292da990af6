package dev.pinion.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each test draws from a generator of its own with a fixed seed. */
class TypedFormulaPropertiesTest {
    private static final Map<String, Double> VALUES = Map.of("m", 0.7, "g", 1.3, "h", 0.4);
    private static final List<String> PIECES = List.of(
            "m", "g", "h", "m", "g", "2", "3", "1.5", "2e1", "pi", "π", "e", "½", "²", "⁻¹", "^", "**", "+", "-", "−",
            "*", "/", "/", " ", " ", "(", ")", "(m+g)", "(-h)", "|", "|g-2|", "sin", "cos ", "√", "°", "<", ";", "y=",
            "Math.PI", "1 1/2", "x10^", "\u200b", "😀", ",", "_", ".");

    private final Random random = new Random(1);

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String noise() {
        return IntStream.rangeClosed(0, random.nextInt(7))
                .mapToObj(i -> any(PIECES))
                .collect(Collectors.joining());
    }

    private static Optional<Formula> read(String text) {
        try {
            return Optional.of(Formula.typed(text, VALUES.keySet()));
        } catch (FormulaException mistake) {
            assertThat(mistake.offset()).as(text).isBetween(0, text.length());
            return Optional.empty();
        }
    }

    private static void assertSame(double actual, double expected, String text) {
        if (Double.isFinite(expected)) {
            assertThat(actual).as(text).isCloseTo(expected, within(1e-9 * Math.max(1, Math.abs(expected))));
        } else {
            assertThat((Double) actual).as(text).isEqualTo((Double) expected);
        }
    }

    @Test
    void whateverIsAcceptedHasTheValueThatItsPreviewShows() {
        int accepted = 0;
        for (int i = 0; i < 20_000; i++) {
            String text = noise();
            Optional<Formula> formula = read(text);
            if (formula.isPresent()) {
                accepted++;
                String tex = formula.get().tex();
                assertSame(TexValue.of(tex, VALUES), formula.get().evaluate(VALUES), text + " shown as " + tex);
            }
        }
        assertThat(accepted).isGreaterThan(2_000);
    }

    /** {@code Formula.typed} tries the lessons' language first. This shows that one more term does not change the rest. */
    @Test
    void anExpressionOfALessonReadsTheSameInAStudentsFormula() {
        int compared = 0;
        for (int i = 0; i < 20_000; i++) {
            String text = noise();
            double value;
            try {
                value = Formula.parse(text).evaluate(VALUES);
            } catch (FormulaException notAnExpression) {
                continue;
            }
            assertSame(Formula.typed(text, VALUES.keySet()).evaluate(VALUES), value, text);
            // The lessons' language reads ²² as a power of a power.
            if (!text.contains("²²")) {
                compared++;
                assertSame(Formula.typed("y = " + text, VALUES.keySet()).evaluate(VALUES), value, text);
            }
        }
        assertThat(compared).isGreaterThan(500);
    }

    /** Text in one of the ways that people write it, with its value worked out in Java. */
    private record Printed(String text, double value) {}

    private Printed name() {
        String name = any(List.of("m", "g", "h"));
        return new Printed(name, VALUES.get(name));
    }

    private Printed factor(int depth) {
        Printed name = name();
        Printed inner = depth == 0 ? name() : sum(depth - 1);
        return switch (random.nextInt(7)) {
            case 0 -> new Printed(name.text + any(List.of("²", "^(2)", "^2 ", "ˆ2 ", "**2 ")), name.value * name.value);
            case 1 -> new Printed(any(List.of("(%s)", "[%s]", "（%s）")).formatted(inner.text), inner.value);
            case 2 -> new Printed("(|" + inner.text + "|)", Math.abs(inner.value));
            case 3 ->
                new Printed(
                        any(List.of("cos(%s)", " Math.cos(%s)", "COS (%s)")).formatted(inner.text),
                        Math.cos(inner.value));
            case 4 -> new Printed("sin²(" + inner.text + ")", Math.pow(Math.sin(inner.value), 2));
            default -> name;
        };
    }

    private Printed product(int depth) {
        Printed product = any(List.of(new Printed("", 1), new Printed("4", 4), new Printed("½", 0.5)));
        for (int i = random.nextInt(3); i >= 0; i--) {
            Printed factor = factor(depth);
            String sign = product.text.isEmpty() ? "" : any(List.of("", "", " ", "*", " × ", "·"));
            product = new Printed(product.text + sign + factor.text, product.value * factor.value);
        }
        Printed divisor = name();
        return random.nextInt(4) == 0
                ? new Printed(product.text + "/" + divisor.text, product.value / divisor.value)
                : product;
    }

    private Printed sum(int depth) {
        Printed left = product(depth);
        Printed right = product(depth);
        return any(List.of(
                left,
                new Printed("−" + left.text, -left.value),
                new Printed(left.text + " + " + right.text, left.value + right.value),
                new Printed(left.text + "-" + right.text, left.value - right.value)));
    }

    @Test
    void anyPrintedFormulaHasItsValueAndShowsIt() {
        for (int i = 0; i < 1_000; i++) {
            Printed printed = sum(2);
            Formula formula = Formula.typed(printed.text, VALUES.keySet());
            assertSame(formula.evaluate(VALUES), printed.value, printed.text);
            assertSame(TexValue.of(formula.tex(), VALUES), printed.value, printed.text);
        }
    }
}
