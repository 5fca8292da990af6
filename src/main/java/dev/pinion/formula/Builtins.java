package dev.pinion.formula;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The constants and functions that every formula has. StrictMath gives the same bits on every machine. */
final class Builtins {
    static final Map<String, Double> CONSTANTS = Map.of("pi", Math.PI, "true", 1.0, "false", 0.0);

    private static final Map<String, DoubleUnaryOperator> OF_ONE = Map.ofEntries(
            entry("abs", Math::abs),
            entry("sign", Math::signum),
            entry("round", Builtins::roundHalfAway),
            entry("floor", Math::floor),
            entry("sqrt", Math::sqrt),
            entry("exp", StrictMath::exp),
            entry("ln", StrictMath::log),
            entry("sin", StrictMath::sin),
            entry("cos", StrictMath::cos),
            entry("tan", StrictMath::tan),
            entry("asin", StrictMath::asin),
            entry("acos", StrictMath::acos),
            entry("atan", StrictMath::atan));

    private static final Map<String, DoubleBinaryOperator> OF_TWO =
            Map.of("mod", Builtins::floorMod, "atan2", StrictMath::atan2, "hypot", StrictMath::hypot);

    private static final Map<String, DoubleBinaryOperator> OF_MANY = Map.of("min", Math::min, "max", Math::max);

    private interface OfThree {
        double apply(DoubleSupplier a, DoubleSupplier b, DoubleSupplier c);
    }

    private static final Map<String, OfThree> OF_THREE = Map.of(
            "if", (condition, yes, no) -> (Truth.holds(condition) ? yes : no).getAsDouble(),
            "clamp", (x, low, high) -> Math.min(Math.max(x.getAsDouble(), low.getAsDouble()), high.getAsDouble()),
            "near", (a, b, limit) -> Truth.of(Math.abs(a.getAsDouble() - b.getAsDouble()) <= limit.getAsDouble()));

    static final Set<String> FUNCTIONS = Stream.of(OF_ONE, OF_TWO, OF_MANY, OF_THREE)
            .flatMap(functions -> functions.keySet().stream())
            .collect(Collectors.toCollection(TreeSet::new));

    private Builtins() {}

    static boolean takesOne(String function) {
        return OF_ONE.containsKey(function);
    }

    static DoubleSupplier call(String name, List<DoubleSupplier> arguments) {
        DoubleUnaryOperator ofOne = OF_ONE.get(name);
        if (ofOne != null) {
            Scope.NameException.unlessCount(1, name, arguments);
            DoubleSupplier x = arguments.getFirst();
            return () -> ofOne.applyAsDouble(x.getAsDouble());
        }
        OfThree ofThree = OF_THREE.get(name);
        if (ofThree != null) {
            Scope.NameException.unlessCount(3, name, arguments);
            return () -> ofThree.apply(arguments.get(0), arguments.get(1), arguments.get(2));
        }
        if (OF_TWO.containsKey(name) || arguments.size() < 2) {
            Scope.NameException.unlessCount(2, name, arguments);
        }
        DoubleBinaryOperator fold = Objects.requireNonNull(OF_TWO.getOrDefault(name, OF_MANY.get(name)));
        return arguments.stream()
                .reduce((a, b) -> () -> fold.applyAsDouble(a.getAsDouble(), b.getAsDouble()))
                .orElseThrow();
    }

    private static double roundHalfAway(double x) {
        return Math.abs(x) < 0x1p52 ? Math.signum(x) * Math.round(Math.abs(x)) : x;
    }

    /** Takes the divisor's sign, so that mod(angle, 2pi) is never negative. */
    private static double floorMod(double x, double divisor) {
        double rest = x % divisor;
        return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
    }
}
