package dev.pinion.geometry;

/**
 * A short piece of a curve: a cubic bend to one side of its chord.
 *
 * <p>In the arc's own axes, x runs along the chord from 0 to {@code chord}, y points to its left, and the curve is
 * {@code y = c1 x + c2 x² + c3 x³}. Unlike a formula's own parameter, x never stalls, so the nearest point is easy to find.
 *
 * @param along the chord's direction, of length 1
 */
public record Arc(Vec start, Vec along, double chord, double c1, double c2, double c3) {
    /** Metres. Newton's method has converged once it moves by less. */
    private static final double CONVERGED = 1e-7;

    private static final int MAX_NEWTON_STEPS = 12;

    public static Arc straight(Vec from, Vec to) {
        return new Arc(from, to.minus(from).unit(), from.distance(to), 0, 0, 0);
    }

    /** The same chord, bent through two points that are given in the arc's own axes. */
    Arc through(Vec first, Vec second) {
        // y = x (chord - x) (a + b x)
        double early = first.y() / (first.x() * (chord - first.x()));
        double late = second.y() / (second.x() * (chord - second.x()));
        double b = (late - early) / (second.x() - first.x());
        double a = early - b * first.x();
        return new Arc(start, along, chord, a * chord, b * chord - a, -b);
    }

    public boolean isStraight() {
        return c1 == 0 && c2 == 0 && c3 == 0;
    }

    public Vec end() {
        return start.plus(along.times(chord));
    }

    /** From the world's axes to the arc's own. */
    public Vec own(Vec point) {
        Vec offset = point.minus(start);
        return new Vec(along.dot(offset), along.cross(offset));
    }

    public double height(double x) {
        return x * (c1 + x * (c2 + x * c3));
    }

    public double slope(double x) {
        return c1 + x * (2 * c2 + 3 * c3 * x);
    }

    /** Positive where it turns left, in 1/m. */
    public double curvature(double x) {
        double stretch = 1 + slope(x) * slope(x);
        return bend(x) / (stretch * Math.sqrt(stretch));
    }

    public Vec point(double x) {
        return start.plus(along.times(x)).plus(along.left().times(height(x)));
    }

    /** Of length 1. */
    public Vec tangent(double x) {
        return along.plus(along.left().times(slope(x))).unit();
    }

    /** At least as much as it strays from its chord. */
    public double sagitta() {
        return chord * Math.max(Math.abs(slope(0)), Math.abs(slope(chord))) / 4;
    }

    /** By Simpson's rule, on four strips. */
    public double length() {
        double sum = 0;
        for (int i = 0; i <= 4; i++) {
            double slope = slope(chord * i / 4);
            sum += (i % 4 == 0 ? 1 : i == 2 ? 2 : 4) * Math.sqrt(1 + slope * slope);
        }
        return sum * chord / 12;
    }

    /** Whether a point, in the arc's own axes, lies before the normal at the start. */
    public boolean isBefore(Vec own) {
        return own.x() + own.y() * c1 < 0;
    }

    /** Whether a point, in the arc's own axes, lies beyond the normal at the end. */
    public boolean isBeyond(Vec own) {
        return own.x() - chord + own.y() * slope(chord) > 0;
    }

    /** The x of the nearest point to one that is given in the arc's own axes. */
    public double nearest(Vec own) {
        boolean before = isBefore(own);
        boolean beyond = isBeyond(own);
        if (before || beyond) {
            return before && (!beyond || own.x() < chord / 2) ? 0 : chord;
        }
        double least = 0;
        double most = chord;
        double x = Math.clamp(own.x(), 0, chord);
        for (int i = 0; i < MAX_NEWTON_STEPS; i++) {
            double above = height(x) - own.y();
            double slope = slope(x);
            double receding = x - own.x() + above * slope;
            least = receding < 0 ? x : least;
            most = receding > 0 ? x : most;
            double next = x - receding / (1 + slope * slope + above * bend(x));
            next = next >= least && next <= most ? next : (least + most) / 2;
            if (Math.abs(next - x) < CONVERGED) {
                return next;
            }
            x = next;
        }
        return x;
    }

    /** The x at which the cubic has this slope while it turns left (1) or right (-1); NaN or infinite if it nowhere does. */
    public double whereSlopeIs(double slope, int turning) {
        double root = turning * Math.sqrt(c2 * c2 + 3 * c3 * (slope - c1));
        // Two forms of the same root; each loses its digits where the other does not.
        return turning * c2 > 0 ? (slope - c1) / (c2 + root) : (root - c2) / (3 * c3);
    }

    private double bend(double x) {
        return 2 * c2 + 6 * c3 * x;
    }
}
