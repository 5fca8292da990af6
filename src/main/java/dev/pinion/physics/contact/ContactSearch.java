package dev.pinion.physics.contact;

import java.util.ArrayList;
import java.util.List;

/** A request for the points at which two shapes are within a margin of each other, and the answer. */
final class ContactSearch {
    /** Asks only how far apart they are. Nothing is ever added to it, so threads may share it. */
    static final ContactSearch NO_POINTS = new ContactSearch(Double.NEGATIVE_INFINITY);

    final double margin;
    final List<ContactPoint> found = new ArrayList<>(0);

    ContactSearch(double margin) {
        this.margin = margin;
    }

    /**
     * Finds the points, and gives the distance between the shapes: negative if they overlap, and possibly too small if they
     * are far apart. The shapes come in the order curve, polygon, disc.
     */
    double between(Collider first, Collider second) {
        if (second instanceof Disc disc) {
            return switch (first) {
                case Disc other -> DiscContacts.withDisc(other, disc, this);
                case ConvexPolygon polygon -> DiscContacts.withPolygon(polygon, disc, this);
                case CurvePiece piece -> DiscContacts.withCurve(piece, disc, this);
            };
        }
        ConvexPolygon polygon = (ConvexPolygon) second;
        return first instanceof CurvePiece piece
                ? PolygonCurveContacts.between(piece, polygon, this)
                : PolygonContacts.between((ConvexPolygon) first, polygon, this);
    }

    boolean wants(double gap) {
        return gap < margin;
    }

    void add(ContactPoint point) {
        point.measure();
        found.add(point);
    }
}
