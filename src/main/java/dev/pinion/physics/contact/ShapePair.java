package dev.pinion.physics.contact;

import dev.pinion.physics.engine.NearPair;
import dev.pinion.physics.engine.WorkMeter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two shapes that the engine has found near each other, and how they touch. */
public final class ShapePair extends NearPair {
    /** Metres. Surfaces that differ in level by less are flush, as those of typed coordinates are meant to be. */
    private static final double FLUSH = 3e-4;

    public final Collider first;
    public final Collider second;

    /** At the latest measuring; NaN before the first. */
    double gap = Double.NaN;

    List<ContactPoint> points = List.of();
    boolean touching;
    boolean excused;
    ContactRules.Response response = ContactRules.Response.NONE;

    @Nullable
    ContactMaterial material;

    /** Which version of the rules gave the response. */
    int rules = -1;

    /** Takes two {@link Collider}s, as the engine hands them back. */
    public ShapePair(Object a, Object b) {
        Collider one = (Collider) a;
        Collider other = (Collider) b;
        first = rank(one) <= rank(other) ? one : other;
        second = first == one ? other : one;
    }

    /** A fixed polygon comes before a moving one, since its faces are the steadier. */
    private static int rank(Collider collider) {
        return switch (collider) {
            case CurvePiece piece -> 0;
            case ConvexPolygon polygon -> polygon.body.moves() ? 2 : 1;
            case Disc disc -> 3;
        };
    }

    /** The step in level that a body of this size passes over without an impact. */
    static double flush(double size) {
        return Math.min(FLUSH, size / 50);
    }

    public List<ContactPoint> points() {
        return points;
    }

    /** The work of measuring it once: see {@link WorkMeter}. */
    int cost() {
        return second instanceof Disc ? 3 : 12;
    }

    /** For where the bodies are now. */
    double distance() {
        return ContactSearch.NO_POINTS.between(first, second);
    }

    /** Metres by which they can overlap before one is through the other. */
    double depth() {
        return first.depth() + second.depth();
    }
}
