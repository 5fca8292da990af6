package dev.pinion.physics.contact;

import dev.pinion.geometry.ConvexPieces;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import java.util.List;
import java.util.Optional;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;

/** Face i runs anticlockwise from corner i to the next. With two corners it is a line, which has a face on each side. */
public final class ConvexPolygon extends Collider {
    /** Metres. A shorter face has no direction to speak of. */
    private static final double MIN_FACE = 1e-7;

    /** In its body's own axes. */
    final Vec[] corners;

    final Vec[] normals;
    final Vec middle;
    private final double depth;

    ConvexPolygon(EngineBody body, Object owner, List<Vec> outline) {
        super(body, owner);
        corners = outline.toArray(Vec[]::new);
        normals = new Vec[corners.length];
        middle = outline.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / corners.length);
        double narrowest = Double.POSITIVE_INFINITY;
        for (int face = 0; face < corners.length; face++) {
            normals[face] = corners[face].minus(corners[next(face)]).left().unit();
            double width = 0;
            for (Vec corner : corners) {
                width = Math.max(width, -height(face, corner));
            }
            narrowest = Math.min(narrowest, width);
        }
        depth = narrowest / 2;
    }

    /** From up to eight anticlockwise corners; nothing if they enclose no area. */
    public static Optional<ConvexPolygon> of(EngineBody body, Object owner, List<Vec> outline) {
        List<Vec> corners = Polyline.spaced(outline, MIN_FACE);
        if (corners.size() > 2 && corners.getFirst().distance(corners.getLast()) < MIN_FACE) {
            corners = corners.subList(1, corners.size());
        }
        return corners.size() > 2 && ConvexPieces.area(corners) > MIN_FACE * MIN_FACE
                ? Optional.of(new ConvexPolygon(body, owner, corners))
                : Optional.empty();
    }

    int next(int corner) {
        return corner + 1 == corners.length ? 0 : corner + 1;
    }

    /** How far a point, in the body's own axes, is outside a face. */
    double height(int face, Vec own) {
        return normals[face].x() * (own.x() - corners[face].x()) + normals[face].y() * (own.y() - corners[face].y());
    }

    /** How far a point, in the body's own axes, lies past either end of a face; negative if it is between them. */
    double overhang(int face, Vec own) {
        return Math.max(
                -normals[face].cross(own.minus(corners[face])), normals[face].cross(own.minus(corners[next(face)])));
    }

    @Override
    double depth() {
        return depth;
    }

    @Override
    double turningRadius() {
        double furthest = 0;
        for (Vec corner : corners) {
            furthest = Math.max(furthest, corner.length());
        }
        return furthest;
    }

    /** The corners are set directly, because the engine's own hull overruns on a sliver. */
    @Override
    Shape shape() {
        PolygonShape polygon = new PolygonShape();
        polygon.m_count = corners.length;
        polygon.m_radius = (float) ContactPoint.TOUCHING;
        for (int i = 0; i < corners.length; i++) {
            polygon.m_vertices[i].set((float) corners[i].x(), (float) corners[i].y());
            polygon.m_normals[i].set((float) normals[i].x(), (float) normals[i].y());
        }
        return polygon;
    }
}
