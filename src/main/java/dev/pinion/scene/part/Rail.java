package dev.pinion.scene.part;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cubic Bézier curves joined end to end, thickened along their normals.
 *
 * @param normal replaces the computed normal, given the step between a sample's neighbours
 */
public record Rail(
        CurveFields curve,
        List<Pair> points,
        Quantity segments,
        Quantity thickness,
        Selection<Method> method,
        @Nullable Pair normal)
        implements PartSpec {

    public static final List<String> NORMAL_VARIABLES = List.of("dx", "dy");

    public enum Method {
        CHAIN,
        SEGMENTS,
        DECOMPOSED
    }

    static Rail read(PartFields fields) {
        fields.offer("pieces");
        return new Rail(
                CurveFields.read(fields, "segments", 0.05, 0.3),
                fields.points(
                        "points", count -> count >= 4 && count % 3 == 1, "4 points, and 3 more for each further curve"),
                fields.number("segments", CurveFields.SEGMENTS, 30),
                fields.number("thickness", new Limits(0, 100), 0.12),
                fields.word("method", Method.CHAIN),
                fields.in(NORMAL_VARIABLES).optionalPair("normal", new Limits(-100, 100)));
    }
}
