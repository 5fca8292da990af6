package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.ConvexPieces;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Polygon;
import dev.pinion.source.SourceException;
import java.util.List;

/** Any outline, cut into convex pieces: the engine would silently replace a concave one with its hull. */
final class PolygonBody extends RigidBody {
    /** Square metres. Less than this is a line, which has no mass to speak of. */
    private static final double MIN_AREA = 1e-6;

    private final List<Vec> points;

    PolygonBody(Part part, Polygon polygon, WorldContext context) {
        super(part, polygon.body(), form(part, Pair.values(polygon.points(), context.setup)), context);
        points = Pair.values(polygon.points(), context.setup);
    }

    private static BodyShape form(Part part, List<Vec> points) {
        BodyShape form = BodyShape.of(ConvexPieces.of(points));
        if (form.area() < MIN_AREA) {
            throw new SourceException(part.position(), "the points of '" + part.id() + "' enclose no area");
        }
        return form;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("points", points).with("pieces", form.pieces()));
    }
}
