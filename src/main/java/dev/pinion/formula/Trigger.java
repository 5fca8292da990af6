package dev.pinion.formula;

import java.util.function.DoubleSupplier;

/** Tells when a condition turns true. One that is true from the start turns true at the first look. */
public final class Trigger {
    private final DoubleSupplier condition;
    private boolean held;

    public Trigger(DoubleSupplier condition) {
        this.condition = condition;
    }

    public boolean fires() {
        boolean before = held;
        held = Truth.holds(condition);
        return held && !before;
    }
}
