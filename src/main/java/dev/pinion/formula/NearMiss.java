package dev.pinion.formula;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Explains the slips that a run does not show, or that it shows as nonsense: 3.1 for π, degrees for radians, a rounded
 * fraction, a comparison. It gives only advice that would make the formula right.
 */
public final class NearMiss {
    public static final String COMPARISON =
            "That is a comparison, which is only true or false. Type a formula that gives a number.";

    /** Every {@code from} in the formula becomes {@code to}. */
    private record Repair(Expr from, Expr to, String advice) {
        Formula of(Formula formula) {
            return formula.changed(tree -> tree.map(node -> node.equals(from) ? to : node));
        }
    }

    private record Constant(String typed, Expr.Literal exact) {}

    /** Relative. Takes in 0.33 for a third. */
    private static final double CLOSE = 0.02;

    private static final Expr.Literal PI = new Expr.Literal("1", "pi");
    private static final List<Constant> CONSTANTS = List.of(
            new Constant("pi", PI),
            new Constant("2pi", new Expr.Literal("2", "pi")),
            new Constant("pi/2", new Expr.Literal("0.5", "pi")),
            new Constant("Math.E", new Expr.Literal(String.valueOf(Math.E), "")));

    private static final Set<String> INVERSES = Set.of("asin", "acos", "atan");
    /** Each costs a comparison of two formulas, at every key that is pressed. */
    private static final int MAX_REPAIRS = 12;

    private NearMiss() {}

    /** Compares with the author's formula, if there is one, over the ranges and constants of {@link Formula#agreesWith}. */
    public static Optional<String> explain(
            Formula typed, @Nullable Formula right, Map<String, Range> ranges, Map<String, Double> constants) {
        if (right != null && typed.agreesWith(right, ranges, constants)) {
            return Optional.empty();
        }
        if (typed.isCondition()) {
            return Optional.of(COMPARISON).filter(message -> right == null || !right.isCondition());
        }
        if (right == null) {
            return Optional.empty();
        }
        List<Expr> nodes = typed.nodes();
        boolean hasDecimals = nodes.stream().anyMatch(node -> node instanceof Expr.Literal n && n.value() % 1 != 0);
        return nodes.stream()
                .distinct()
                .flatMap(node -> repairs(node, ranges.keySet()))
                .limit(MAX_REPAIRS)
                .filter(repair -> repair.of(typed).agreesWith(right, ranges, constants)
                        || asDirection(repair.of(typed)).agreesWith(asDirection(right), ranges, constants))
                .map(Repair::advice)
                .findFirst()
                .or(() -> Optional.of("That is close, but not exact. Write a number such as 1/3 without rounding it.")
                        .filter(message -> hasDecimals && typed.agreesWith(right, ranges, constants, CLOSE)));
    }

    /** The same for two angles that differ by whole turns, as a − π and a + π do. */
    private static Formula asDirection(Formula angle) {
        return angle.changed(tree ->
                new Expr.Call("tan", List.of(new Expr.Binary(Operator.DIVIDE, tree, new Expr.Literal("2", ""))), 0));
    }

    private static Stream<Repair> repairs(Expr node, Set<String> variables) {
        if (node instanceof Expr.Call call && INVERSES.contains(call.function()) && variables.contains("a")) {
            String function = call.function().substring(1);
            var product = new Expr.Binary(
                    Operator.TIMES, new Expr.Name("a", 0), new Expr.Call(function, call.arguments(), 0));
            return Stream.of(new Repair(
                    call, product, "a%1$s is the inverse of %1$s. For the product, type a*%1$s.".formatted(function)));
        }
        if (node instanceof Expr.Binary binary
                && binary.operator() == Operator.DIVIDE
                && binary.right() instanceof Expr.Literal divisor
                && divisor.value() == 180) {
            return Stream.of(new Repair(divisor, PI, "Angles here are in radians already, so leave out the π/180."));
        }
        return node instanceof Expr.Literal number && number.suffix().isEmpty()
                ? Stream.concat(rounded(number), degrees(number))
                : Stream.empty();
    }

    private static Stream<Repair> rounded(Expr.Literal number) {
        if (number.value() == 22) {
            return Stream.of(new Repair(number, new Expr.Literal("7", "pi"), onlyClose("22/7", "pi")));
        }
        return CONSTANTS.stream()
                .filter(constant -> isRounded(number, constant.exact.value()))
                .map(constant -> new Repair(number, constant.exact, onlyClose(number.digits(), constant.typed)));
    }

    private static String onlyClose(String rounded, String exact) {
        return "%s is only close to %s. Type %s for the exact value."
                .formatted(rounded, exact.replace("pi", "π").replace("Math.E", "e"), exact);
    }

    /** Rounded or cut short, and to within 2%: 1.5 is more likely meant than short for π/2. */
    private static boolean isRounded(Expr.Literal number, double exact) {
        double off = Math.abs(number.value() - exact);
        return off < CLOSE * exact
                && off < new BigDecimal(number.digits()).ulp().doubleValue();
    }

    private static Stream<Repair> degrees(Expr.Literal number) {
        String advice = "Angles here are in radians. For %1$s degrees, type %1$sdeg.".formatted(number.digits());
        return number.value() < 10
                ? Stream.empty()
                : Stream.of(new Repair(number, new Expr.Literal(number.digits(), "deg"), advice));
    }
}
