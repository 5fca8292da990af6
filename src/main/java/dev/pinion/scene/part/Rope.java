package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/** Keeps two anchors within a distance: {@code length}, or else the one at which they start. */
public record Rope(LinkEnds ends, @Nullable Quantity length) implements PartSpec {
    static Rope read(PartFields fields) {
        fields.offer("length", "slack");
        return new Rope(LinkEnds.read(fields), fields.optionalNumber("length", Limits.DISTANCE));
    }
}
