package dev.pinion.scene.part;

import dev.pinion.formula.Formula;

/** A solid disc pinned at its centre. Its teeth are only drawn. */
public record Gear(BodyFields body, Quantity radius, Quantity teeth, Motor motor) implements PartSpec {
    static Gear read(PartFields fields) {
        BodyFields body = BodyFields.read(fields);
        Quantity radius = fields.number("radius", Limits.SIZE);
        Formula byRadius = radius.formula().between("clamp(round(40 * (", ")), 3, 1000)");
        return new Gear(body, radius, fields.number("teeth", new Limits(3, 1_000), byRadius), Motor.read(fields));
    }
}
