package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Scope;
import dev.pinion.formula.Truth;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/** A field that is true or false. Like a number, it may be any expression. */
public record Condition(Formula formula) {
    public boolean holds(Scope scope) {
        return compile(scope).getAsBoolean();
    }

    /** Whether it is written as a bare truth value, as a default is. */
    public boolean isConstant() {
        return formula.text().matches("true|false|[\\d.]+");
    }

    public BooleanSupplier compile(Scope scope) {
        DoubleSupplier value = formula.compile(scope);
        return () -> Truth.holds(value);
    }
}
