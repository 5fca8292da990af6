package dev.pinion.physics.contact;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.Vec;

/** Where a convex polygon touches a piece of a curve: with a corner, with a face on a bulge, or on the curve's own corner. */
final class PolygonCurveContacts {
    /** Metres from the band round the chord within which the arc itself is measured. */
    private static final double NEAR = 1e-3;

    /** Of the chord. Neighbouring arcs both report a bulge near their joint, so that it cannot fall between them. */
    private static final double SHARED = 0.02;

    private PolygonCurveContacts() {}

    /** Gives the gap. */
    static double between(CurvePiece piece, ConvexPolygon polygon, ContactSearch search) {
        Arc arc = piece.arc;
        if (arc.isStraight()) {
            return PolygonContacts.between(piece.chord, polygon, search);
        }
        double band = arc.sagitta();
        double near = Math.max(search.margin, 0) + NEAR;
        double fromChord = PolygonContacts.between(piece.chord, polygon, ContactSearch.NO_POINTS);
        if (fromChord - band > near) {
            return fromChord - band;
        }
        if (fromChord + band < -NEAR) {
            return PolygonContacts.between(piece.chord, polygon, search);
        }
        // Anything that seems deeper than this is on the polygon's far side.
        double deepest = -2 * (band + NEAR);
        double gap = Math.min(near, corners(piece, polygon, deepest, search));
        gap = Math.min(gap, bulges(piece, polygon, deepest, search));
        if (piece.cornerAtStart) {
            gap = Math.min(gap, PolygonContacts.withCorner(polygon, piece, arc.start(), search));
        }
        if (piece.cornerAtEnd) {
            gap = Math.min(gap, PolygonContacts.withCorner(polygon, piece, arc.end(), search));
        }
        return gap;
    }

    private static double corners(CurvePiece piece, ConvexPolygon polygon, double deepest, ContactSearch search) {
        Arc arc = piece.arc;
        Vec middle = polygon.body.inWorld(polygon.middle);
        double least = Double.POSITIVE_INFINITY;
        for (Vec corner : polygon.corners) {
            Vec at = polygon.body.inWorld(corner);
            Vec own = arc.own(at);
            if (own.x() < (piece.cornerAtStart ? 0 : -SHARED * arc.chord()) || own.x() > arc.chord()) {
                continue;
            }
            double x = arc.nearest(own);
            Vec left = arc.tangent(x).left();
            int side = middle.minus(at).dot(left) >= 0 ? 1 : -1;
            double gap = side * at.minus(arc.point(x)).dot(left);
            if (gap > deepest) {
                least = Math.min(least, gap);
                if (search.wants(gap)) {
                    search.add(new CurvePoint(piece, side, polygon, corner, 0));
                }
            }
        }
        return least;
    }

    private static double bulges(CurvePiece piece, ConvexPolygon polygon, double deepest, ContactSearch search) {
        Arc arc = piece.arc;
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face < polygon.corners.length; face++) {
            Vec normal = polygon.body.turned(polygon.normals[face]);
            double across = arc.along().cross(normal);
            double x = arc.whereSlopeIs(-arc.along().dot(normal) / across, across > 0 ? 1 : -1);
            if (!(x >= -SHARED * arc.chord() && x <= (1 + SHARED) * arc.chord())) {
                continue;
            }
            Vec own = polygon.body.own(arc.point(x));
            double gap = polygon.height(face, own);
            if (gap > deepest && polygon.overhang(face, own) <= 0) {
                least = Math.min(least, gap);
                if (search.wants(gap)) {
                    search.add(new BulgePoint(polygon, face, piece, x));
                }
            }
        }
        return least;
    }
}
