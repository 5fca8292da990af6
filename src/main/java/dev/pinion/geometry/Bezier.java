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
    private static Vec at(List<Vec> p, double t) {
        Vec middle = p.get(1).towards(p.get(2), t);
        Vec early = p.get(0).towards(p.get(1), t).towards(middle, t);
        Vec late = middle.towards(p.get(2).towards(p.get(3), t), t);
        return early.towards(late, t);
    }
}
