package dev.pinion.scene;

/** Everything that a student can do to a run. */
public sealed interface Input {
    record Set(String control, Setting setting) implements Input {}

    /** Steers the player; a direction of length 1 is full pace. It holds until the next. */
    record Move(double x, double y) implements Input {}

    /** Pulls a body's centre towards a point, or turns a gear's mark towards it, until it is released. */
    record Drag(String part, double x, double y) implements Input {}

    record Release(String part) implements Input {}
}
