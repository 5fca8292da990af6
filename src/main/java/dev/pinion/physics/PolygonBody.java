package dev.pinion.physics;

import dev.pinion.geometry.ConvexPieces;
import dev.pinion.geometry.Form;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Polygon;
import dev.pinion.source.SourceException;
import java.util.List;

/** Any outline, cut into convex pieces: the engine would silently replace a concave one with its hull. */
final class PolygonBody extends Solid {
    /** Square metres. Less than this is a line, which has no mass to speak of. */
    private static final double LEAST_AREA = 1e-6;

    private final List<Vec> points;

    PolygonBody(Part part, Polygon polygon, Rig rig) {
        super(part, polygon.body(), form(part, Pair.values(polygon.points(), rig.setup)), rig);
        points = Pair.values(polygon.points(), rig.setup);
    }

    private static Form form(Part part, List<Vec> points) {
        Form form = Form.of(ConvexPieces.of(points));
        if (form.area() < LEAST_AREA) {
            throw new SourceException(part.position(), "the points of '" + part.id() + "' enclose no area");
        }
        return form;
    }

    @Override
    void describe(Sketch sketch) {
        super.describe(sketch.with("points", points).with("pieces", form.pieces()));
    }
}
