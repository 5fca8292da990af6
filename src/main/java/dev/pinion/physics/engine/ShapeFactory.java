package dev.pinion.physics.engine;

import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;

/** Makes engine shapes, leaving out the details that are too fine for it and would make it throw. */
public final class ShapeFactory {
    /** Metres. The engine refuses chain vertices under 5 mm apart; the rest allows for floats far from the origin. */
    private static final double MIN_EDGE = 0.007;
    /** Metres. A corner that stands out by less may seem concave in floats, and the engine's hull then overruns. */
    private static final double FLATTEST_CORNER = 1e-4;

    private ShapeFactory() {}

    public static Shape circle(Vec centre, double radius) {
        CircleShape circle = new CircleShape();
        circle.m_p.set(VectorConversion.of(centre));
        circle.m_radius = (float) radius;
        return circle;
    }

    /** A convex, anticlockwise piece of up to eight corners; nothing if it is a mere sliver. */
    public static Optional<Shape> polygon(List<Vec> piece) {
        List<Vec> corners = Stream.of(VectorConversion.of(piece))
                .map(VectorConversion::toVec)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = 0; i < corners.size() && corners.size() >= 3; i++) {
            Vec before = corners.get((i + corners.size() - 1) % corners.size());
            Vec chord = corners.get((i + 1) % corners.size()).minus(before).unit();
            if (corners.get(i).minus(before).cross(chord) < FLATTEST_CORNER) {
                corners.remove(i);
                i = -1;
            }
        }
        if (corners.size() < 3) {
            return Optional.empty();
        }
        PolygonShape polygon = new PolygonShape();
        polygon.set(VectorConversion.of(corners), corners.size());
        // The engine sums its centroid from the origin, which in floats can put it outside a small, distant piece.
        polygon.m_centroid.set(
                VectorConversion.of(corners.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / corners.size())));
        return Optional.of(polygon);
    }

    /** A line with no thickness that bodies slide along without catching; a loop if it ends where it starts. */
    public static Optional<Shape> chain(List<Vec> points) {
        List<Vec> spaced = Polyline.spaced(points, MIN_EDGE);
        if (spaced.size() < 2) {
            return Optional.empty();
        }
        ChainShape chain = new ChainShape();
        if (spaced.size() > 3 && spaced.getFirst().equals(spaced.getLast())) {
            chain.createLoop(VectorConversion.of(spaced), spaced.size() - 1);
        } else {
            chain.createChain(VectorConversion.of(spaced), spaced.size());
        }
        return Optional.of(chain);
    }
}
