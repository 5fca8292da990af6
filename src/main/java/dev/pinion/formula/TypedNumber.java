package dev.pinion.formula;

import java.util.Optional;

/** A number as a student types one: {@code 0,5}, {@code pi/2}, {@code 1 200}, {@code 2.5x10^-2}, {@code 3 metres}. */
public sealed interface TypedNumber {
    /** Much of the world has an {@code other} reading for some numbers, such as 12000 for 12.000. */
    record Value(double value, Optional<OtherReading> other) implements TypedNumber {}

    /**
     * What the student may have meant instead.
     *
     * @param likely whether the digits suggest it: 3.142 is seldom thousands, and 1.500 seldom has three decimals
     * @param question asks the student which is meant
     */
    record OtherReading(double value, boolean likely, String question) {}

    /** The message says what to type instead. */
    record Unreadable(String message) implements TypedNumber {}

    /** The unit is empty if there is none. */
    static TypedNumber read(String typed, String unit) {
        return new NumberParser(unit).read(typed);
    }
}
