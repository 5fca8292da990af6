package dev.pinion.scene;

/** The value of one control. */
public sealed interface Setting {
    /** A slider's. */
    record Amount(double value) implements Setting {}

    /** A choice's option, or a typed formula. */
    record Word(String value) implements Setting {}

    /** A switch's or a button's. */
    record Flag(boolean value) implements Setting {}

    /** A handle's. */
    record Point(double x, double y) implements Setting {}
}
