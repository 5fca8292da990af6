package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/** Locks two bodies together while the run goes on. {@code at} and the anchors are read as it forms. */
public record Weld(
        LinkEnds ends,
        @Nullable Pair at,
        Selection<Method> method,
        Quantity spacing,
        Condition from,
        Condition until,
        @Nullable Quantity strength)
        implements PartSpec {

    public enum Method {
        JOINT,
        TWO_PINS,
        ONE_PIN,
        COMPOUND,
        VELOCITY
    }

    static Weld read(PartFields fields) {
        fields.offer("active", "flex", "broken");
        return new Weld(
                LinkEnds.read(fields.onEvent()),
                fields.onEvent().optionalPair("at", Limits.COORDINATE),
                fields.word("method", Method.JOINT),
                fields.number("spacing", Limits.DISTANCE, 0.4),
                fields.live().condition("from", true),
                fields.live().condition("until", false),
                fields.optionalNumber("strength", Limits.NOT_NEGATIVE));
    }
}
