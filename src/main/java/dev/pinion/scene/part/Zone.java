package dev.pinion.scene.part;

/** A rectangle that stops nothing, for goals to refer to. */
public record Zone(Pair at, Pair size) implements PartSpec {
    static Zone read(PartFields fields) {
        return new Zone(fields.pair("at", Limits.COORDINATE), fields.pair("size", Limits.SIZE));
    }
}
