package dev.pinion.scene.part;

public record Box(BodyFields body, Pair size) implements PartSpec {
    static Box read(PartFields fields) {
        return new Box(BodyFields.read(fields), fields.pair("size", Limits.SIZE));
    }
}
