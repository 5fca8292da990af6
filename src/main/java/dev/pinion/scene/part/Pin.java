package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/** A hinge. Its motor and limits concern the last body's turn against the other body, or against the world. */
public record Pin(
        LinkEnds ends,
        @Nullable Pair at,
        Motor motor,
        @Nullable Pair limits) implements PartSpec {
    static Pin read(PartFields fields) {
        return new Pin(
                LinkEnds.read(fields),
                fields.optionalPair("at", Limits.COORDINATE),
                Motor.read(fields, "maxTorque"),
                fields.optionalPair("limits", Limits.ANY));
    }
}
