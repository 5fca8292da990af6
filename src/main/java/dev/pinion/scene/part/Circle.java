package dev.pinion.scene.part;

public record Circle(BodyFields body, Quantity radius) implements PartSpec {
    static Circle read(PartFields fields) {
        return new Circle(BodyFields.read(fields), fields.number("radius", Limits.SIZE));
    }
}
