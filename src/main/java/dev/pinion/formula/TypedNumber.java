package dev.pinion.formula;

import java.util.Optional;

/** A number as a student types one: {@code 0,5}, {@code pi/2}, {@code 1 200}, {@code 2.5x10^-2}, {@code 3 metres}. */
public sealed interface TypedNumber {
    /** @param thousands the other reading of a number such as 12.000, which much of the world writes for 12000 */
    record Value(double value, Optional<Thousands> thousands) implements TypedNumber {}

    /**
     * @param likely whether the digits suggest it: 3.142 is seldom thousands, and 1.500 seldom has three decimals
     * @param question asks the student which is meant
     */
    record Thousands(double value, boolean likely, String question) {}

    /** The message says what to type instead. */
    record Unreadable(String message) implements TypedNumber {}

    /** @param unit empty if there is none */
    static TypedNumber read(String typed, String unit) {
        return new NumberParser(unit).read(typed);
    }
}
