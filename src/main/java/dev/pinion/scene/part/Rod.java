package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/** Keeps two anchors at a distance: {@code length}, or else the one at which they start. */
public record Rod(LinkEnds ends, @Nullable Quantity length) implements PartSpec {
    static Rod read(PartFields fields) {
        fields.offer("length");
        return new Rod(LinkEnds.read(fields), fields.optionalNumber("length", Limits.DISTANCE));
    }
}
