package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/** Hooke's law between two anchors. It rests at {@code length}, or else as it starts. */
public record Spring(
        LinkEnds ends, Quantity stiffness, @Nullable Quantity length, Quantity damping) implements PartSpec {
    static Spring read(PartFields fields) {
        fields.offer("length", "stretch");
        return new Spring(
                LinkEnds.read(fields),
                fields.number("stiffness", Limits.NOT_NEGATIVE),
                fields.optionalNumber("length", Limits.DISTANCE),
                fields.number("damping", Limits.NOT_NEGATIVE, 0));
    }
}
