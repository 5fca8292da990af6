package dev.pinion.scene.part;

import dev.pinion.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** What every body has, whatever its shape. */
public record BodyFields(Start start, Bulk bulk, Material material, Drive drive, Handling handling) {
    public record Start(Pair at, Quantity angle, Pair velocity, Quantity spin) {}

    /** A mass, if given, replaces the density, and an inertia replaces the shape's. */
    public record Bulk(
            Quantity density,
            @Nullable Quantity mass,
            @Nullable Quantity inertia,
            Quantity damping,
            Quantity spinDamping,
            Condition fixed) {}

    public record Drive(
            @Nullable Pair force,
            @Nullable Quantity torque,
            Quantity kick,
            @Nullable Condition respawn) {}

    public record Handling(Condition drag, Condition trail, Condition arrows) {}

    static BodyFields read(PartFields fields) {
        if (fields.raw().has("mass") && fields.raw().has("density")) {
            throw fields.raw().required("mass").error("give 'mass' or 'density', not both");
        }
        fields.offer("x", "y", "vx", "vy", "ax", "ay", "speed", "angle", "spin", "mass", "inertia", "energy");
        return new BodyFields(
                new Start(
                        fields.pair("at", Limits.COORDINATE, Vec.ZERO),
                        fields.number("angle", Limits.ANY, 0),
                        fields.pair("velocity", Limits.ANY, Vec.ZERO),
                        fields.number("spin", Limits.ANY, 0)),
                new Bulk(
                        fields.number("density", Limits.POSITIVE, 1),
                        fields.optionalNumber("mass", Limits.POSITIVE),
                        fields.optionalNumber("inertia", Limits.INERTIA),
                        fields.number("damping", Limits.NOT_NEGATIVE, 0),
                        fields.number("spinDamping", Limits.NOT_NEGATIVE, 0),
                        fields.condition("static", false)),
                Material.read(fields, 0.3, 0),
                new Drive(
                        fields.live().optionalPair("force", Limits.ANY),
                        fields.live().optionalNumber("torque", Limits.ANY),
                        fields.number("kick", Limits.ANY, 0),
                        fields.live().optionalCondition("respawn")),
                new Handling(
                        fields.condition("drag", false),
                        fields.condition("trail", false),
                        fields.condition("arrows", false)));
    }
}
