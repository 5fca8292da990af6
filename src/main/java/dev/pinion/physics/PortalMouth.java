package dev.pinion.physics;

import dev.pinion.geometry.Vec;

/**
 * The opening of a portal: a segment through {@code at}, across its outward normal.
 *
 * @param normal of length 1
 */
record PortalMouth(Vec at, Vec normal, double width) {
    /** Metres. A body that has just come out may lie this far behind the mouth, through rounding alone. */
    private static final double ROUNDING = 1e-5;
    /** The cosine of the flattest approach, 80°, that counts as heading in rather than sliding past. */
    private static final double FLATTEST = 0.17;

    /** How far in front a point is; negative behind. */
    double height(Vec point) {
        return point.minus(at).dot(normal);
    }

    /** How far a point is to either side of the middle. */
    double aside(Vec point) {
        return Math.abs(normal.cross(point.minus(at)));
    }

    boolean faces(Vec point) {
        return height(point) >= -ROUNDING;
    }

    /** How far along a straight path it goes in through the front, from 0 to 1; NaN if it does not. */
    double entry(Vec from, Vec to) {
        double start = height(from);
        double end = height(to);
        if (start < -ROUNDING || end >= 0 || end >= start) {
            return Double.NaN;
        }
        double fraction = Math.max(start / (start - end), 0);
        return aside(from.towards(to, fraction)) <= width / 2 ? fraction : Double.NaN;
    }

    /** Whether something at this point is straight in front, or is on a course that leads in. */
    boolean awaits(Vec point, Vec velocity) {
        double closing = -velocity.dot(normal);
        boolean heading = closing > FLATTEST * velocity.length()
                && aside(point.plus(velocity.times(height(point) / closing))) <= width / 2;
        return faces(point) && (heading || aside(point) <= width / 2);
    }
}
