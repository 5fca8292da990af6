package dev.pinion.scene.part;

import org.jspecify.annotations.Nullable;

/**
 * A straight track for the last body, on the other body or in the world.
 *
 * @param angle of the track at the start, in the world
 * @param limits the least and the greatest travel from the start
 */
public record Slider(
        LinkEnds ends, Quantity angle, @Nullable Pair limits, Motor motor) implements PartSpec {
    static Slider read(PartFields fields) {
        fields.offer("travel");
        return new Slider(
                LinkEnds.read(fields),
                fields.number("angle", Limits.ANY, 0),
                fields.optionalPair("limits", Limits.COORDINATE),
                Motor.read(fields, "maxForce"));
    }
}
