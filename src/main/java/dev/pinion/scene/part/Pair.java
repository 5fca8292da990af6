package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.source.SourceException;
import dev.pinion.source.YamlNode;
import java.util.Collection;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** A field of two numbers: a point, a vector, a size or a pair of limits. */
public record Pair(Quantity x, Quantity y) {
    public Vec value(Scope scope) {
        return new Vec(x.value(scope), y.value(scope));
    }

    public Supplier<Vec> compile(Scope scope) {
        DoubleSupplier first = x.compile(scope);
        DoubleSupplier second = y.compile(scope);
        return () -> new Vec(first.getAsDouble(), second.getAsDouble());
    }

    /** As {@link #compile}, for a field with variables of its own. */
    public Function<double[], Vec> function(List<String> variables, Scope scope) {
        ToDoubleFunction<double[]> first = x.function(variables, scope);
        ToDoubleFunction<double[]> second = y.function(variables, scope);
        return values -> new Vec(first.applyAsDouble(values), second.applyAsDouble(values));
    }

    /** The value of a pair that is a lower and an upper limit. */
    public Vec range(Scope scope) {
        Vec range = value(scope);
        if (range.x() > range.y()) {
            throw new SourceException(x.formula().position(), x.description() + " must give the lower limit first");
        }
        return range;
    }

    public static List<Vec> values(List<Pair> pairs, Scope scope) {
        return pairs.stream().map(pair -> pair.value(scope)).toList();
    }

    /** Reads {@code [x, y]}, or the name of a handle. */
    public static Pair read(YamlNode node, String description, Limits limits, Collection<String> handles) {
        List<Formula> both;
        if (node instanceof YamlNode.Scalar name && handles.contains(name.value())) {
            both = List.of(
                    Formula.at(node.position(), name.value() + ".x"), Formula.at(node.position(), name.value() + ".y"));
        } else if (node instanceof YamlNode.Sequence list) {
            both = list.items().stream().map(Formula::read).toList();
        } else {
            both = List.of();
        }
        if (both.size() != 2) {
            throw node.expected(handles.isEmpty() ? "two numbers, as [x, y]" : "[x, y] or the name of a handle");
        }
        return new Pair(
                new Quantity(description, both.getFirst(), limits), new Quantity(description, both.getLast(), limits));
    }
}
