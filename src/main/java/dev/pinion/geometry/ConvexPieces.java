package dev.pinion.geometry;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/**
 * Cuts a shape into convex pieces, each anticlockwise. This is Hertel and Mehlhorn's method: triangulate, then remove
 * every diagonal whose two sides still form a convex piece.
 */
public final class ConvexPieces {
    /** The most that the engine takes in one polygon. */
    private static final int MAX_CORNERS = 8;

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private record Edge(Vec from, Vec to) {}

    private ConvexPieces() {}

    /** An outline that crosses itself gives all that it encloses. */
    public static List<List<Vec>> of(List<Vec> outline) {
        return decompose(GeometryFixer.fix(polygon(outline)));
    }

    public static List<List<Vec>> of(Ribbon ribbon) {
        Geometry outline = polygon(ribbon.outline());
        if (outline.isValid()) {
            return decompose(outline);
        }
        List<Geometry> slices = ribbon.slices().stream()
                .map(slice -> polygon(slice).convexHull())
                .filter(slice -> slice.getArea() > 0)
                .toList();
        return slices.isEmpty() ? List.of() : decompose(OverlayNGRobust.union(slices));
    }

    /** Positive if the corners run anticlockwise. */
    public static double area(List<Vec> corners) {
        double twice = 0;
        Vec first = corners.getFirst();
        for (int i = 2; i < corners.size(); i++) {
            twice += corners.get(i - 1).minus(first).cross(corners.get(i).minus(first));
        }
        return twice / 2;
    }

    private static Geometry polygon(List<Vec> corners) {
        return GEOMETRY.createPolygon(Stream.concat(corners.stream(), Stream.of(corners.getFirst()))
                // Adding zero turns -0.0 into 0.0, which records would otherwise tell apart.
                .map(corner -> new Coordinate(corner.x() + 0.0, corner.y() + 0.0))
                .toArray(Coordinate[]::new));
    }

    private static List<List<Vec>> decompose(Geometry shape) {
        if (shape.isEmpty()) {
            return List.of();
        }
        Geometry triangles = ConstrainedDelaunayTriangulator.triangulate(shape);
        Map<Edge, List<Vec>> pieceOf = new LinkedHashMap<>();
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            List<Vec> corners = Stream.of(triangles.getGeometryN(i).getCoordinates())
                    .limit(3)
                    .map(corner -> new Vec(corner.x, corner.y))
                    .toList();
            register(area(corners) < 0 ? corners.reversed() : corners, pieceOf);
        }
        for (Edge edge : List.copyOf(pieceOf.keySet())) {
            removeIfNeedless(edge, pieceOf);
        }
        return pieceOf.values().stream().distinct().toList();
    }

    private static void removeIfNeedless(Edge diagonal, Map<Edge, List<Vec>> pieceOf) {
        Edge back = new Edge(diagonal.to(), diagonal.from());
        List<Vec> left = pieceOf.get(diagonal);
        List<Vec> right = pieceOf.get(back);
        if (left == null || right == null) {
            return;
        }
        List<Vec> both =
                Stream.concat(around(left, diagonal), around(right, back)).toList();
        if (both.size() <= MAX_CORNERS && isConvex(both)) {
            pieceOf.remove(diagonal);
            pieceOf.remove(back);
            register(both, pieceOf);
        }
    }

    /** A piece's corners from the end of one of its edges, all the way round to just before that edge. */
    private static Stream<Vec> around(List<Vec> piece, Edge edge) {
        int start = piece.indexOf(edge.to());
        return IntStream.range(0, piece.size() - 1).mapToObj(i -> piece.get((start + i) % piece.size()));
    }

    private static void register(List<Vec> piece, Map<Edge, List<Vec>> pieceOf) {
        for (int i = 0; i < piece.size(); i++) {
            pieceOf.put(new Edge(piece.get(i), piece.get((i + 1) % piece.size())), piece);
        }
    }

    private static boolean isConvex(List<Vec> corners) {
        int count = corners.size();
        return IntStream.range(0, count)
                .allMatch(i ->
                        area(List.of(corners.get(i), corners.get((i + 1) % count), corners.get((i + 2) % count))) >= 0);
    }
}
