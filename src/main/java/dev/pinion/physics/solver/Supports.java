package dev.pinion.physics.solver;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.engine.EngineBody;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the contacts through which a body rests against something fixed, directly or through a straight stack. They pass a
 * blow on at once, so a ball bounces off a plate on the floor as it does off the floor.
 */
final class Supports {
    /** The cosine of the angle within which two normals are in line. */
    static final double IN_LINE = 0.99;

    /** A body that cannot be pushed against this direction. */
    private record Backed(EngineBody body, Vec away) {}

    private Supports() {}

    /** Sets {@link ContactPoint#supports} on each point. Those that move by less than {@code still} m/s are at rest. */
    static void mark(List<ContactPoint> points, double still) {
        Map<EngineBody, List<ContactPoint>> resting = new HashMap<>();
        Deque<Backed> backed = new ArrayDeque<>();
        for (ContactPoint point : points) {
            point.supports = false;
            if (point.gap < ContactPoint.TOUCHING
                    && Math.abs(point.closingSpeed()) < still + 2 * Math.abs(point.residue)) {
                EngineBody first = point.first.body;
                EngineBody second = point.second.body;
                if (!first.yields() || !second.yields()) {
                    backed.add(support(point, first.yields() ? second : first));
                } else if (point.material.restitution() < 1) {
                    // An elastic row returns the blow by itself, and exactly.
                    resting.computeIfAbsent(first, body -> new ArrayList<>()).add(point);
                    resting.computeIfAbsent(second, body -> new ArrayList<>()).add(point);
                }
            }
        }
        while (!backed.isEmpty()) {
            Backed below = backed.remove();
            for (ContactPoint point : resting.getOrDefault(below.body, List.of())) {
                if (!point.supports && point.normalFrom(below.body).dot(below.away) > IN_LINE) {
                    backed.add(support(point, below.body));
                }
            }
        }
    }

    private static Backed support(ContactPoint point, EngineBody below) {
        point.supports = true;
        return new Backed(point.first.body == below ? point.second.body : point.first.body, point.normalFrom(below));
    }
}
