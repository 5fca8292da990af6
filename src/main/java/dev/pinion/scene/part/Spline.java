package dev.pinion.scene.part;

import java.util.List;

/** A Catmull-Rom curve through its points. {@code reach} and {@code push} belong to the proximity method. */
public record Spline(
        CurveFields curve,
        List<Pair> points,
        Selection<Knots> knots,
        Quantity samples,
        Condition closed,
        Selection<Method> method,
        Quantity reach,
        Quantity push)
        implements PartSpec {

    public enum Knots {
        UNIFORM,
        CENTRIPETAL
    }

    public enum Method {
        SOLID,
        PROXIMITY
    }

    static Spline read(PartFields fields) {
        return new Spline(
                CurveFields.read(fields, "samples", 0.3, 0),
                fields.points("points", count -> count >= 2, "two or more points"),
                fields.word("knots", Knots.UNIFORM),
                fields.number("samples", CurveFields.SEGMENTS, 50),
                fields.condition("closed", false),
                fields.word("method", Method.SOLID),
                fields.number("reach", Limits.DISTANCE, 0.2),
                fields.number("push", Limits.DISTANCE, 0.02));
    }
}
