package dev.pinion.scene.part;

/** A solid disc pinned at its centre. Its teeth are only drawn. */
public record Gear(BodyFields body, Quantity radius, Quantity teeth, Motor motor) implements Design {
    static Gear read(PartFields fields) {
        BodyFields body = BodyFields.read(fields);
        Quantity radius = fields.number("radius", Limits.SIZE);
        String byRadius = "clamp(round(40 * (" + radius.formula().text() + ")), 3, 1000)";
        return new Gear(body, radius, fields.number("teeth", new Limits(3, 1_000), byRadius), Motor.read(fields));
    }
}
