package dev.pinion.geometry;

import java.util.ArrayList;
import java.util.List;

/** Cubic Bézier curves joined end to end: four points for the first, and three more for each further one. */
public final class Bezier {
    private Bezier() {}

    public static List<Vec> sample(List<Vec> points, int segmentsEach) {
        List<Vec> samples = new ArrayList<>();
        for (int first = 0; first + 3 < points.size(); first += 3) {
            for (int i = 0; i < segmentsEach; i++) {
                samples.add(at(points.subList(first, first + 4), (double) i / segmentsEach));
            }
        }
        samples.add(points.getLast());
        return samples;
    }

    /** De Casteljau's construction: blend neighbours until one point is left. */
    public static Vec at(List<Vec> p, double t) {
        Vec middle = p.get(1).towards(p.get(2), t);
        Vec early = p.get(0).towards(p.get(1), t).towards(middle, t);
        Vec late = middle.towards(p.get(2).towards(p.get(3), t), t);
        return early.towards(late, t);
    }

    /** The derivative of one curve. Where control points coincide and make that zero, it is taken from just beside. */
    public static Vec velocity(List<Vec> p, double t) {
        Vec velocity = derivative(p, t);
        return velocity.length() > 1e-9 ? velocity : derivative(p, t + (t < 0.5 ? 1e-6 : -1e-6));
    }

    private static Vec derivative(List<Vec> p, double t) {
        Vec middle = p.get(2).minus(p.get(1));
        Vec early = p.get(1).minus(p.get(0)).towards(middle, t);
        return early.towards(middle.towards(p.get(3).minus(p.get(2)), t), t).times(3);
    }
}
