package dev.pinion.geometry;

import java.util.ArrayList;
import java.util.List;

/**
 * A curve through every anchor. Each span runs from P1 to P2, shaped by its neighbours P0 and P3.
 *
 * <p>Uniform knots give each span the same time. Centripetal knots give it the square root of its length, which rules out
 * loops and cusps within a span.
 */
public record CatmullRom(List<Vec> anchors, boolean centripetal, boolean closed) {
    /** Metres. Anchors nearer than this are one: a centripetal span between them would take no time. */
    private static final double SAME_POINT = 1e-9;

    public int spans() {
        return closed ? anchors.size() : anchors.size() - 1;
    }

    /** The first sample of each span is its anchor, and the last sample of all is the end. */
    public List<Vec> sample(int samplesEach) {
        List<Vec> samples = new ArrayList<>();
        for (int span = 0; span < spans(); span++) {
            samples.add(anchor(span));
            for (int i = 1; i < samplesEach; i++) {
                samples.add(at(span, (double) i / samplesEach));
            }
        }
        samples.add(anchor(spans()));
        return samples;
    }

    /** The point at this fraction of the way through the spans. */
    public Vec at(double fraction) {
        int span = Math.min((int) (fraction * spans()), spans() - 1);
        return at(span, fraction * spans() - span);
    }

    /** Barry and Goldman's pyramid of blends, which holds for any knots. */
    private Vec at(int span, double fraction) {
        Vec p1 = anchor(span);
        Vec p2 = anchor(span + 1);
        if (centripetal && p1.distance(p2) < SAME_POINT) {
            return p1;
        }
        Vec p0 = neighbour(anchor(span - 1), p1, p2);
        Vec p3 = neighbour(anchor(span + 2), p2, p1);
        double before = interval(p0, p1);
        double during = interval(p1, p2);
        double after = interval(p2, p3);
        double t = fraction * during;
        Vec middle = p1.towards(p2, fraction);
        Vec early = p0.towards(p1, (before + t) / before).towards(middle, (before + t) / (before + during));
        Vec late = middle.towards(p2.towards(p3, (t - during) / after), t / (during + after));
        return early.towards(late, fraction);
    }

    /** An end stands in for its missing neighbour. With centripetal knots that would divide by zero, so it is mirrored. */
    private Vec neighbour(Vec outer, Vec near, Vec far) {
        return centripetal && outer.distance(near) < SAME_POINT ? far.towards(near, 2) : outer;
    }

    private double interval(Vec from, Vec to) {
        return centripetal ? Math.sqrt(from.distance(to)) : 1;
    }

    private Vec anchor(int index) {
        return anchors.get(closed ? Math.floorMod(index, anchors.size()) : Math.clamp(index, 0, anchors.size() - 1));
    }
}
