package dev.pinion.scene.part;

import dev.pinion.geometry.Vec;

/** Only drawn. Without a head it is a line, and without a vector a dot. */
public record Arrow(Pair at, Pair vector, Condition head) implements PartSpec {
    static Arrow read(PartFields fields) {
        return new Arrow(
                fields.live().pair("at", Limits.ANY),
                fields.live().pair("vector", Limits.ANY, Vec.ZERO),
                fields.condition("head", true));
    }
}
