package dev.pinion.formula;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.YamlNode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** A parsed expression. It is immutable; {@link #compile} binds its names. Mistakes throw {@link FormulaException}. */
public final class Formula {
    private static final int POINTS_COMPARED = 64;
    /** Relative. Wide enough for rounding in any honest rearrangement; 3.14 for pi does not pass. */
    private static final double AGREEMENT = 1e-7;

    private final Origin origin;
    private final Expr tree;

    private Formula(Origin origin) {
        this(origin, Parser.parse(origin));
    }

    private Formula(Origin origin, Expr tree) {
        this.origin = origin;
        this.tree = tree;
    }

    /** An expression in the language of lessons that comes from no file. */
    public static Formula parse(String text) {
        return new Formula(inNoFile(text));
    }

    private static Origin inNoFile(String text) {
        return new Origin(text, offset -> new Position("formula", 1, offset + 1));
    }

    /**
     * A student's formula in these variables, written as a book or JavaScript would have it. Text that is an expression in
     * the language of lessons means what it means there, which stored answers and recordings rely on.
     */
    public static Formula typed(String text, Collection<String> variables) {
        try {
            return parse(text).checked(variables);
        } catch (FormulaException notAnExpression) {
            Origin origin = inNoFile(text);
            return new Formula(origin, TypedParser.parse(origin, variables)).checked(variables);
        }
    }

    private Formula checked(Collection<String> names) {
        check(names);
        return this;
    }

    /** A formula that stands for something at the given place, such as a default. */
    public static Formula at(Position position, String text) {
        return new Formula(new Origin(text, offset -> position));
    }

    public static Formula read(YamlNode node) {
        if (!(node instanceof YamlNode.Scalar scalar)) {
            throw node.expected("a number or an expression");
        }
        String text = scalar.value().stripTrailing();
        if (scalar.raw().equals(text) && text.lastIndexOf('(') > text.lastIndexOf(')')) {
            throw new SourceException(
                    scalar.positionOf(text.lastIndexOf('(')),
                    "this '(' is never closed; inside [ ] or { }, quote an expression that holds a comma");
        }
        return new Formula(new Origin(text, scalar::positionOf));
    }

    /** Whether the language itself gives the name a meaning as a value or an operator. */
    public static boolean isReserved(String name) {
        return Builtins.CONSTANTS.containsKey(name)
                || Set.of("and", "or", "not").contains(name);
    }

    public static Set<String> builtInFunctions() {
        return Set.copyOf(Builtins.FUNCTIONS);
    }

    public static boolean isBuiltInFunction(String name) {
        return Builtins.FUNCTIONS.contains(name);
    }

    /** A larger formula around this one. A mistake in this one is still reported at its own place. */
    public Formula between(String before, String after) {
        return new Formula(new Origin(
                before + text() + after, offset -> origin.locate().apply(Math.max(offset - before.length(), 0))));
    }

    public String text() {
        return origin.text();
    }

    public Position position() {
        return origin.locate().apply(0);
    }

    public DoubleSupplier compile(Scope scope) {
        return new Compiler(origin, scope).compile(tree);
    }

    /** Compiles to a function of the named arguments, in that order, which also sees the scope. Not thread-safe. */
    public ToDoubleFunction<double[]> function(List<String> arguments, Scope scope) {
        double[] slots = new double[arguments.size()];
        Map<String, Supplier<DoubleSupplier>> locals = new LinkedHashMap<>();
        for (int i = 0; i < slots.length; i++) {
            int slot = i;
            locals.put(arguments.get(i), () -> () -> slots[slot]);
        }
        DoubleSupplier body = compile(scope.with(locals));
        return values -> {
            System.arraycopy(values, 0, slots, 0, slots.length);
            return body.getAsDouble();
        };
    }

    public double evaluate(Map<String, Double> values) {
        return compile(Scope.of(values)).getAsDouble();
    }

    /** Throws unless the formula uses only these names. */
    public void check(Collection<String> names) {
        var unused = function(List.copyOf(names), Scope.of(Map.of()));
    }

    public String tex() {
        return Tex.of(tree);
    }

    /** Whether it is true or false, rather than an amount. */
    public boolean isCondition() {
        return switch (tree) {
            case Expr.Binary binary -> binary.operator().precedence <= Operator.COMPARISON;
            case Expr.Not ignored -> true;
            case Expr.Call call -> call.function().equals("near");
            case Expr.Name name -> name.name().equals("true") || name.name().equals("false");
            default -> false;
        };
    }

    /** With another tree, and the same text. */
    Formula changed(UnaryOperator<Expr> change) {
        return new Formula(origin, change.apply(tree));
    }

    List<Expr> nodes() {
        return tree.nodes();
    }

    public boolean agreesWith(Formula answer, Map<String, Range> ranges) {
        return agreesWith(answer, ranges, Map.of());
    }

    /**
     * Whether this gives the answer's value wherever the answer has one, at the same random points every time.
     *
     * @param ranges every variable, with its range
     * @param constants further names that either formula may use
     */
    public boolean agreesWith(Formula answer, Map<String, Range> ranges, Map<String, Double> constants) {
        return agreesWith(answer, ranges, constants, AGREEMENT);
    }

    boolean agreesWith(Formula answer, Map<String, Range> ranges, Map<String, Double> constants, double share) {
        List<String> names = ranges.keySet().stream().sorted().toList();
        List<Range> spans = names.stream().map(ranges::get).toList();
        ToDoubleFunction<double[]> mine = function(names, Scope.of(constants));
        ToDoubleFunction<double[]> theirs = answer.function(names, Scope.of(constants));
        Random random = new Random(1);
        int compared = 0;
        for (int i = 0; i < POINTS_COMPARED; i++) {
            double[] point = spans.stream()
                    .mapToDouble(span -> span.low() + random.nextDouble() * (span.high() - span.low()))
                    .toArray();
            double expected = theirs.applyAsDouble(point);
            if (Double.isFinite(expected)) {
                compared++;
                double tolerance = expected == 0 ? 1e-12 : share * Math.abs(expected);
                if (!(Math.abs(mine.applyAsDouble(point) - expected) <= tolerance)) {
                    return false;
                }
            }
        }
        return compared > 0;
    }

    @Override
    public String toString() {
        return text();
    }
}
