package dev.pinion.physics.contact;

import dev.pinion.geometry.Vec;

/** Where two convex polygons touch, by the separating-axis test. */
final class PolygonContacts {
    /** Seconds ahead at which faces are compared. */
    private static final double LOOK_AHEAD = 1.0 / 240;

    /** Metres in favour of the first polygon's face, so that two which lie flat together do not take turns. */
    private static final double PREFERENCE = 2e-5;

    private PolygonContacts() {}

    /** Gives the gap along the face that parts them most. */
    static double between(ConvexPolygon first, ConvexPolygon second, ContactSearch search) {
        double[] ofFirst = gaps(first, second);
        double[] ofSecond = gaps(second, first);
        double gap = Math.max(greatest(ofFirst), greatest(ofSecond));
        if (search.wants(gap)) {
            double least = Math.min(gap, 0) - ShapePair.flush(first.depth() + second.depth());
            int a = bestFace(first, second, ofFirst, least);
            int b = bestFace(second, first, ofSecond, least);
            if (b < 0 || (a >= 0 && soon(first, a, second, ofFirst) + PREFERENCE >= soon(second, b, first, ofSecond))) {
                clip(first, Math.max(a, 0), second, search);
            } else {
                clip(second, b, first, search);
            }
        }
        return gap;
    }

    /** Gives the gap between a polygon and a corner of a fixed shape. */
    static double withCorner(ConvexPolygon polygon, Collider fixed, Vec corner, ContactSearch search) {
        Vec own = polygon.body.own(corner);
        double[] gaps = new double[polygon.corners.length];
        for (int face = 0; face < gaps.length; face++) {
            gaps[face] = polygon.height(face, own);
        }
        double gap = greatest(gaps);
        if (search.wants(gap)) {
            int face = Math.max(bestFace(polygon, fixed, gaps, Math.min(gap, 0) - ShapePair.flush(polygon.depth())), 0);
            if (polygon.overhang(face, own) <= 0) {
                search.add(new FacePoint(polygon, face, fixed, corner, 0));
            }
        }
        return gap;
    }

    /** For each face, how far outside it the whole of the other polygon is. */
    private static double[] gaps(ConvexPolygon polygon, ConvexPolygon other) {
        double[] gaps = new double[polygon.corners.length];
        for (int i = 0; i < other.corners.length; i++) {
            Vec corner = polygon.body.own(other.body.inWorld(other.corners[i]));
            for (int face = 0; face < gaps.length; face++) {
                double height = polygon.height(face, corner);
                if (i == 0 || height < gaps[face]) {
                    gaps[face] = height;
                }
            }
        }
        return gaps;
    }

    private static double greatest(double[] gaps) {
        double greatest = gaps[0];
        for (double gap : gaps) {
            greatest = gap > greatest ? gap : greatest;
        }
        return greatest;
    }

    /**
     * Where corner meets corner, two faces part the shapes about equally. The one that will still part them a moment later
     * is taken, so a box slides onto the next tile and does not strike its side. Gives -1 if no gap reaches {@code least}.
     */
    private static int bestFace(ConvexPolygon polygon, Collider other, double[] gaps, double least) {
        int best = -1;
        for (int face = 0; face < gaps.length; face++) {
            if (gaps[face] >= least
                    && (best < 0 || soon(polygon, face, other, gaps) > soon(polygon, best, other, gaps))) {
                best = face;
            }
        }
        return best;
    }

    private static double soon(ConvexPolygon polygon, int face, Collider other, double[] gaps) {
        Vec parting = other.body.velocity().minus(polygon.body.velocity());
        return gaps[face] + LOOK_AHEAD * parting.dot(polygon.body.turned(polygon.normals[face]));
    }

    /** Adds the ends of that part of the other polygon's nearest edge which lies over the face. */
    private static void clip(ConvexPolygon polygon, int face, ConvexPolygon other, ContactSearch search) {
        Vec normal = polygon.normals[face];
        Vec seen = other.body.unturned(polygon.body.turned(normal));
        int edge = 0;
        for (int i = 1; i < other.normals.length; i++) {
            edge = other.normals[i].dot(seen) < other.normals[edge].dot(seen) ? i : edge;
        }
        // That edge runs against the face, so it starts at the face's far end.
        Vec from = polygon.body.own(other.body.inWorld(other.corners[edge]));
        Vec to = polygon.body.own(other.body.inWorld(other.corners[other.next(edge)]));
        double far = normal.cross(from);
        double near = normal.cross(to);
        double faceStart = normal.cross(polygon.corners[face]);
        double faceEnd = normal.cross(polygon.corners[polygon.next(face)]);
        if (Math.max(far, near) < faceStart || Math.min(far, near) > faceEnd) {
            return;
        }
        for (int end = 0; end < 2; end++) {
            double along = Math.clamp(end == 0 ? far : near, Math.min(faceStart, faceEnd), faceEnd);
            double fraction = Math.abs(far - near) < 1e-12 ? end : (far - along) / (far - near);
            if (search.wants(polygon.height(face, from.towards(to, fraction)))) {
                Vec corner = other.corners[edge].towards(other.corners[other.next(edge)], fraction);
                search.add(new FacePoint(polygon, face, other, corner, 0));
            }
        }
    }
}
