package dev.pinion.physics.contact;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.Vec;

/** Where a disc touches another shape. Each method gives the gap between the two. */
final class DiscContacts {
    private DiscContacts() {}

    static double withDisc(Disc other, Disc disc, ContactSearch search) {
        double gap =
                disc.body.inWorld(disc.centre).distance(other.body.inWorld(other.centre)) - other.radius - disc.radius;
        if (search.wants(gap)) {
            search.add(new RoundPoint(other, other.centre, other.radius, disc));
        }
        return gap;
    }

    static double withPolygon(ConvexPolygon polygon, Disc disc, ContactSearch search) {
        Vec centre = polygon.body.own(disc.body.inWorld(disc.centre));
        int face = 0;
        double height = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < polygon.corners.length; i++) {
            double above = polygon.height(i, centre);
            // Of two faces in one line, the one that the disc is over.
            if (above > height + 1e-12 || (above > height - 1e-12 && polygon.overhang(i, centre) <= 0)) {
                height = above;
                face = i;
            }
        }
        if (height > 0 && polygon.overhang(face, centre) > 0) {
            Vec start = polygon.corners[face];
            Vec end = polygon.corners[polygon.next(face)];
            return withCorner(polygon, centre.distance(start) < centre.distance(end) ? start : end, disc, search);
        }
        if (search.wants(height - disc.radius)) {
            search.add(new FacePoint(polygon, face, disc, disc.centre, disc.radius));
        }
        return height - disc.radius;
    }

    static double withCurve(CurvePiece piece, Disc disc, ContactSearch search) {
        Arc arc = piece.arc;
        Vec centre = disc.body.inWorld(disc.centre);
        Vec own = arc.own(centre);
        double x = arc.nearest(own);
        double gap = own.distance(new Vec(x, arc.height(x))) - disc.radius;
        if (search.wants(gap) && piece.answersFor(centre, x)) {
            if ((piece.cornerAtStart && x == 0 && arc.isBefore(own))
                    || (piece.cornerAtEnd && x == arc.chord() && arc.isBeyond(own))) {
                return withCorner(piece, arc.point(x), disc, search);
            }
            search.add(new CurvePoint(piece, own.y() >= arc.height(x) ? 1 : -1, disc, disc.centre, disc.radius));
        }
        return gap;
    }

    private static double withCorner(Collider shape, Vec corner, Disc disc, ContactSearch search) {
        Vec at = shape.body.inWorld(corner);
        Vec towards = at.minus(disc.body.inWorld(disc.centre));
        double gap = towards.length() - disc.radius;
        if (search.wants(gap) && !rollsOver(shape, at, towards, disc)) {
            search.add(new RoundPoint(shape, corner, 0, disc));
        }
        return gap;
    }

    /** Whether the corner is only the near end of a surface that is flush with the one on which the disc rolls. */
    private static boolean rollsOver(Collider shape, Vec corner, Vec towards, Disc disc) {
        Vec velocity = disc.body.velocityAt(corner.minus(towards)).minus(shape.body.velocityAt(corner));
        Vec heading = velocity.unit();
        // A disc that is already turning about the corner heads neither towards it nor away.
        boolean approaching = heading.dot(towards) > 1e-4 * disc.radius && velocity.length() > 1e-3;
        return disc.body.supported
                && approaching
                && disc.radius - Math.abs(heading.cross(towards)) < ShapePair.flush(disc.radius);
    }
}
