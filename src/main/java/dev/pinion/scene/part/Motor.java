package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/**
 * Drives a gear, a pin or a slider at a speed, with at most the given torque or force.
 *
 * @param speed in rad/s or m/s; without it the joint moves freely
 */
public record Motor(@Nullable Quantity speed, Quantity maxEffort) {
    static Motor read(PartFields fields, String limit) {
        return new Motor(
                fields.live().optionalNumber("motor", Limits.ANY),
                fields.number(limit, Limits.NOT_NEGATIVE, Limits.NOT_NEGATIVE.most()));
    }
}
