package dev.pinion.geometry;

import java.util.ArrayList;
import java.util.List;

/** Straight segments through a list of points. */
public final class Polyline {
    /** Segments to a bounding box. Most paths miss every box, so a long curve costs little to test. */
    private static final int CHUNK = 16;

    private final List<Vec> points;
    private final List<Bounds> chunks = new ArrayList<>();

    public Polyline(List<Vec> points) {
        this.points = List.copyOf(points);
        for (int first = 0; first < segments(); first += CHUNK) {
            chunks.add(Bounds.around(points.subList(first, Math.min(first + CHUNK + 1, points.size()))));
        }
    }

    public List<Vec> points() {
        return points;
    }

    public int segments() {
        return Math.max(points.size() - 1, 0);
    }

    public double length() {
        double length = 0;
        for (int i = 0; i < segments(); i++) {
            length += points.get(i).distance(points.get(i + 1));
        }
        return length;
    }

    /** Whether a straight path ends on the other side. One that clips a hump crosses twice, and so does not. */
    public boolean isCrossedBy(Vec from, Vec to) {
        boolean crossed = false;
        for (int chunk = 0; chunk < chunks.size(); chunk++) {
            if (chunks.get(chunk).mayMeet(from, to)) {
                for (int i = chunk * CHUNK; i < Math.min((chunk + 1) * CHUNK, segments()); i++) {
                    Vec a = points.get(i);
                    Vec b = points.get(i + 1);
                    crossed ^= separates(a, b, from, to) && separates(from, to, a, b);
                }
            }
        }
        return crossed;
    }

    /** The nearest of the points themselves, not of the segments between them. */
    public Vec nearestPoint(Vec target) {
        Vec nearest = points.getFirst();
        double least = Double.POSITIVE_INFINITY;
        for (Vec point : points) {
            double distance = point.distance(target);
            if (distance < least) {
                least = distance;
                nearest = point;
            }
        }
        return nearest;
    }

    /** Leaves out points that are nearer than the gap to the one before. Both ends stay, if they can. */
    public static List<Vec> spaced(List<Vec> points, double gap) {
        List<Vec> kept = new ArrayList<>();
        for (Vec point : points) {
            if (kept.isEmpty() || kept.getLast().distance(point) >= gap) {
                kept.add(point);
            }
        }
        while (kept.size() > 1 && kept.getLast().distance(points.getLast()) < gap) {
            kept.removeLast();
        }
        if (!kept.isEmpty() && kept.getLast().distance(points.getLast()) >= gap) {
            kept.add(points.getLast());
        }
        return kept;
    }

    /** A point on the line counts as being on its right, so a path through a shared corner is counted once. */
    private static boolean separates(Vec lineStart, Vec lineEnd, Vec p, Vec q) {
        Vec along = lineEnd.minus(lineStart);
        return (along.cross(p.minus(lineStart)) > 0) != (along.cross(q.minus(lineStart)) > 0);
    }
}
