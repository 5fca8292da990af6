package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.Scope;
import dev.pinion.source.SourceException;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/**
 * A number field: an expression, and the values that it may take.
 *
 * @param description names it in messages: "the radius of 'b'"
 */
public record Quantity(String description, Formula formula, Limits limits) {
    /** The result throws a {@link SourceException} whenever the value is out of its limits. */
    public DoubleSupplier compile(Scope scope) {
        DoubleSupplier raw = formula.compile(scope);
        return () -> checked(raw.getAsDouble());
    }

    /** As {@link #compile}, for a field with variables of its own. */
    ToDoubleFunction<double[]> function(List<String> variables, Scope scope) {
        ToDoubleFunction<double[]> raw = formula.function(variables, scope);
        return values -> checked(raw.applyAsDouble(values));
    }

    public double value(Scope scope) {
        return compile(scope).getAsDouble();
    }

    public int count(Scope scope) {
        return (int) Math.round(value(scope));
    }

    private double checked(double value) {
        if (limits.allow(value)) {
            return value;
        }
        String problem = Double.isNaN(value)
                ? "is not a number; look for 0/0 or the root of a negative number"
                : Double.isInfinite(value)
                        ? "is infinite; look for a division by zero"
                        : "must be from %s to %s, but is %s"
                                .formatted(
                                        Numbers.format(limits.least()),
                                        Numbers.format(limits.most()),
                                        Numbers.format(value));
        throw new SourceException(formula.position(), description + " " + problem);
    }
}
