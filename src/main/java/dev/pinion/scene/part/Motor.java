package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/**
 * Drives a gear or a pin at a speed, with at most the given torque.
 *
 * @param speed in rad/s; without it the joint turns freely
 */
public record Motor(@Nullable Quantity speed, Quantity maxTorque) {
    static Motor read(PartFields fields) {
        return new Motor(
                fields.live().optionalNumber("motor", Limits.ANY),
                fields.number("maxTorque", Limits.NOT_NEGATIVE, Limits.NOT_NEGATIVE.most()));
    }
}
