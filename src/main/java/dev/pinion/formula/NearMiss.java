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
 * fraction, a comparison. Where the author's own formula does the same, it says nothing.
 */
public final class NearMiss {
    public static final String COMPARISON =
            "That is a comparison, which is only true or false. Type a formula that gives a number.";

    /** Relative. Takes in 0.33 for a third. */
    private static final double CLOSE = 0.02;

    private static final Set<Double> COMMON_ANGLES = Set.of(30.0, 45.0, 60.0, 90.0, 120.0, 180.0, 270.0, 360.0);
    private static final Set<String> OF_AN_ANGLE = Set.of("sin", "cos", "tan");
    private static final Map<String, Double> TURNS = Map.of("pi", Math.PI, "2pi", 2 * Math.PI, "pi/2", Math.PI / 2);

    private final List<Expr> typed;
    /** Empty if the author gave no formula. */
    private final List<Expr> right;

    private NearMiss(Formula typed, @Nullable Formula right) {
        this.typed = typed.nodes();
        this.right = right == null ? List.of() : right.nodes();
    }

    /** @param right the author's formula, if there is one; the ranges and constants are those of {@link Formula#agreesWith} */
    public static Optional<String> explain(
            Formula typed, @Nullable Formula right, Map<String, Range> ranges, Map<String, Double> constants) {
        if (right != null && typed.agreesWith(right, ranges, constants)) {
            return Optional.empty();
        }
        if (typed.isCondition()) {
            return Optional.of(COMPARISON).filter(message -> right == null || !right.isCondition());
        }
        var miss = new NearMiss(typed, right);
        return miss.roundedPi()
                .or(miss::degrees)
                .or(() -> Optional.of("That is close, but not exact. Write a number such as 1/3 without rounding it.")
                        .filter(message -> right != null
                                && miss.ownNumbers().anyMatch(number -> number.value() % 1 != 0)
                                && typed.agreesWith(right, ranges, constants, CLOSE)));
    }

    private Optional<String> roundedPi() {
        return ownNumbers()
                .flatMap(number -> TURNS.entrySet().stream()
                        .filter(turn -> isRounded(number, turn.getValue()))
                        .map(turn -> "%s is only close to %s. Type %s for the exact value."
                                .formatted(number.digits(), turn.getKey().replace("pi", "π"), turn.getKey())))
                .findFirst();
    }

    /** Rounded or cut short, and to within 2%: 1.5 is more likely meant than short for π/2. */
    private static boolean isRounded(Expr.Literal number, double exact) {
        double off = Math.abs(number.value() - exact);
        return off < CLOSE * exact
                && off < new BigDecimal(number.digits()).ulp().doubleValue();
    }

    private Optional<String> degrees() {
        if (usesSuffix(right, "deg")) {
            return Optional.empty();
        }
        if (usesPi(typed) && ownNumbers().anyMatch(number -> number.value() == 180)) {
            return Optional.of("Angles here are in radians already, so leave out the 180.");
        }
        List<Expr> inAngles = typed.stream()
                .filter(node -> node instanceof Expr.Call call && OF_AN_ANGLE.contains(call.function()))
                .flatMap(call -> call.nodes().stream())
                .toList();
        return ownNumbers()
                .filter(number -> COMMON_ANGLES.contains(number.value()) && !usesPi(typed))
                .filter(number -> usesPi(right) || inAngles.contains(number))
                .map(number -> "Angles here are in radians. For %1$s degrees, type %1$sdeg.".formatted(number.digits()))
                .findFirst();
    }

    /** The plain numbers that the student wrote and the author did not. */
    private Stream<Expr.Literal> ownNumbers() {
        Set<Double> authors =
                Set.copyOf(literals(right).map(Expr.Literal::value).toList());
        return literals(typed).filter(number -> number.suffix().isEmpty() && !authors.contains(number.value()));
    }

    private static boolean usesPi(List<Expr> nodes) {
        return usesSuffix(nodes, "pi")
                || nodes.stream()
                        .anyMatch(node ->
                                node instanceof Expr.Name name && name.name().equals("pi"));
    }

    private static boolean usesSuffix(List<Expr> nodes, String suffix) {
        return literals(nodes).anyMatch(number -> number.suffix().equals(suffix));
    }

    private static Stream<Expr.Literal> literals(List<Expr> nodes) {
        return nodes.stream().filter(Expr.Literal.class::isInstance).map(Expr.Literal.class::cast);
    }
}
