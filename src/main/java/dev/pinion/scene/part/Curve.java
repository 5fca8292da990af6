package dev.pinion.scene.part;

import java.util.List;

/** The path of the point (x, y) as {@code s} goes from 0 to 1. */
public record Curve(CurveFields curve, Quantity x, Quantity y, Quantity segments, Condition solid) implements PartSpec {
    public static final List<String> VARIABLES = List.of("s");

    static Curve read(PartFields fields) {
        return new Curve(
                CurveFields.read(fields, "segments", 0.3, 0),
                fields.in(VARIABLES).number("x", Limits.COORDINATE),
                fields.in(VARIABLES).number("y", Limits.COORDINATE),
                fields.number("segments", CurveFields.SEGMENTS, 50),
                fields.condition("solid", true));
    }
}
