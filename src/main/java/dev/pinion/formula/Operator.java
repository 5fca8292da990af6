package dev.pinion.formula;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** The binary operators. One of higher precedence binds tighter. */
enum Operator {
    OR("or", 1, "\\text{ or }"),
    AND("and", 2, "\\text{ and }"),
    LESS("<", 4, "<"),
    AT_MOST("<=", 4, "\\le"),
    GREATER(">", 4, ">"),
    AT_LEAST(">=", 4, "\\ge"),
    EQUAL("==", 4, "="),
    UNEQUAL("!=", 4, "\\ne"),
    PLUS("+", 5, "+"),
    MINUS("-", 5, "-"),
    TIMES("*", 6, "\\cdot"),
    DIVIDE("/", 6, "/"),
    POWER("^", 8, "^");

    static final int NOT = 3;
    static final int COMPARISON = 4;
    /** Below a power, so that -2^2 is -4. */
    static final int SIGN = 7;

    final String symbol;
    final int precedence;
    final String tex;

    Operator(String symbol, int precedence, String tex) {
        this.symbol = symbol;
        this.precedence = precedence;
        this.tex = tex;
    }

    static Optional<Operator> of(String symbol) {
        return Stream.of(values())
                .filter(operator -> operator.symbol.equals(symbol))
                .findFirst();
    }

    /** A lambda for each operator, rather than one that switches, lets the JIT inline the arithmetic. */
    DoubleSupplier apply(DoubleSupplier a, DoubleSupplier b) {
        return switch (this) {
            case OR -> () -> Truth.of(Truth.holds(a) || Truth.holds(b));
            case AND -> () -> Truth.of(Truth.holds(a) && Truth.holds(b));
            case LESS -> () -> Truth.of(a.getAsDouble() < b.getAsDouble());
            case AT_MOST -> () -> Truth.of(a.getAsDouble() <= b.getAsDouble());
            case GREATER -> () -> Truth.of(a.getAsDouble() > b.getAsDouble());
            case AT_LEAST -> () -> Truth.of(a.getAsDouble() >= b.getAsDouble());
            case EQUAL -> () -> Truth.of(a.getAsDouble() == b.getAsDouble());
            // Java's != is true for NaN; here every comparison with NaN is false.
            case UNEQUAL -> () -> Truth.of(Math.abs(a.getAsDouble() - b.getAsDouble()) > 0);
            case PLUS -> () -> a.getAsDouble() + b.getAsDouble();
            case MINUS -> () -> a.getAsDouble() - b.getAsDouble();
            case TIMES -> () -> a.getAsDouble() * b.getAsDouble();
            case DIVIDE -> () -> a.getAsDouble() / b.getAsDouble();
            case POWER -> () -> StrictMath.pow(a.getAsDouble(), b.getAsDouble());
        };
    }
}
