package dev.pinion.scene.part;

import java.util.List;

/** An outline relative to {@code at}. It may be concave. */
public record Polygon(BodyFields body, List<Pair> points) implements PartSpec {
    static Polygon read(PartFields fields) {
        return new Polygon(
                BodyFields.read(fields),
                fields.points("points", count -> count >= 3 && count <= 200, "3 to 200 points"));
    }
}
