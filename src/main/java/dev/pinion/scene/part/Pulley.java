package dev.pinion.scene.part;

/** A wheel on a fixed axle, with a rope over it that starts taut between two bodies. */
public record Pulley(LinkEnds ends, Pair at, Quantity radius, Quantity mass) implements PartSpec {
    static Pulley read(PartFields fields) {
        LinkEnds ends = LinkEnds.read(fields);
        if (ends.bodies().size() != 2) {
            throw fields.raw().required("bodies").expected("two bodies, one for each end of the rope");
        }
        fields.offer("tension1", "tension2", "slack", "angle", "spin");
        return new Pulley(
                ends,
                fields.pair("at", Limits.COORDINATE),
                fields.number("radius", Limits.SIZE),
                fields.number("mass", Limits.NOT_NEGATIVE, 0));
    }
}
