package dev.pinion.scene.part;

/** A disc that the student steers, seen from above: gravity does not pull it. */
public record Player(BodyFields body, Quantity radius, Quantity pace) implements PartSpec {
    static Player read(PartFields fields) {
        return new Player(
                BodyFields.read(fields),
                fields.number("radius", Limits.SIZE, 0.15),
                fields.number("pace", Limits.NOT_NEGATIVE, 2));
    }
}
