package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/** A toothed bar that slides along its length, within {@code limits} of where it starts. */
public record Rack(BodyFields body, Pair size, @Nullable Pair limits) implements PartSpec {
    static Rack read(PartFields fields) {
        fields.offer("travel");
        return new Rack(
                BodyFields.read(fields),
                fields.pair("size", Limits.SIZE),
                fields.optionalPair("limits", Limits.COORDINATE));
    }
}
