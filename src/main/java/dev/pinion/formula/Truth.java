package dev.pinion.formula;

import java.util.function.DoubleSupplier;

/** Conditions are doubles too: true is 1, and both 0 and NaN are false. */
public final class Truth {
    private Truth() {}

    public static double of(boolean condition) {
        return condition ? 1 : 0;
    }

    public static boolean holds(DoubleSupplier condition) {
        return Math.abs(condition.getAsDouble()) > 0;
    }
}
