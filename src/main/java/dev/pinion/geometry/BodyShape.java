package dev.pinion.geometry;

import java.util.List;

/**
 * The shape of a body, in its own coordinates: either a disc about the origin, or convex pieces.
 *
 * @param radius 0 unless it is a disc
 * @param gyration the moment of inertia about the centroid for each kilogram, in square metres
 * @param solid whether anything collides with it
 */
public record BodyShape(
        double radius, List<List<Vec>> pieces, double area, Vec centroid, double gyration, boolean solid) {
    public static BodyShape disc(double radius) {
        return new BodyShape(radius, List.of(), Math.PI * radius * radius, Vec.ZERO, radius * radius / 2, true);
    }

    /** A thin hoop, which leaves room for what is inside it. A density gives it the mass of the whole disc. */
    public static BodyShape ring(double radius) {
        return new BodyShape(radius, List.of(), Math.PI * radius * radius, Vec.ZERO, radius * radius, false);
    }

    public static BodyShape rectangle(Vec size) {
        double x = size.x() / 2;
        double y = size.y() / 2;
        List<Vec> corners = List.of(new Vec(-x, -y), new Vec(x, -y), new Vec(x, y), new Vec(-x, y));
        return new BodyShape(0, List.of(corners), size.x() * size.y(), Vec.ZERO, size.dot(size) / 12, true);
    }

    /** Sums the triangles that each edge makes with the origin. */
    public static BodyShape of(List<List<Vec>> pieces) {
        double area = 0;
        double secondMoment = 0;
        Vec firstMoment = Vec.ZERO;
        for (List<Vec> piece : pieces) {
            for (int i = 0; i < piece.size(); i++) {
                Vec a = piece.get(i);
                Vec b = piece.get((i + 1) % piece.size());
                double triangle = a.cross(b) / 2;
                area += triangle;
                firstMoment = firstMoment.plus(a.plus(b).times(triangle / 3));
                secondMoment += triangle * (a.dot(a) + a.dot(b) + b.dot(b)) / 6;
            }
        }
        Vec centroid = firstMoment.times(1 / area);
        return new BodyShape(0, pieces, area, centroid, secondMoment / area - centroid.dot(centroid), true);
    }

    /** How far it reaches from the origin, at most. */
    public double reach() {
        return pieces.stream()
                .flatMap(List::stream)
                .mapToDouble(Vec::length)
                .max()
                .orElse(radius);
    }

    /** How far it reaches from the origin along a unit vector. */
    public double reach(Vec direction) {
        return pieces.stream()
                .flatMap(List::stream)
                .mapToDouble(direction::dot)
                .max()
                .orElse(radius);
    }
}
