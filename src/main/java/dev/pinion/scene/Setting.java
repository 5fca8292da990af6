package dev.pinion.scene;

import java.util.List;

/** The value of one control. */
public sealed interface Setting {
    /** As a number, a string, a boolean or a pair of numbers, which is how a page knows it. */
    default Object plain() {
        return switch (this) {
            case Amount(double value) -> value;
            case Word(String value) -> value;
            case Flag(boolean value) -> value;
            case Point(double x, double y) -> List.of(x, y);
        };
    }

    /** A slider's. */
    record Amount(double value) implements Setting {}

    /** A choice's option, or a typed formula. */
    record Word(String value) implements Setting {}

    /** A switch's or a button's. */
    record Flag(boolean value) implements Setting {}

    /** A handle's. */
    record Point(double x, double y) implements Setting {}
}
