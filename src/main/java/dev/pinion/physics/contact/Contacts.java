package dev.pinion.physics.contact;

import dev.pinion.physics.contact.ContactRules.Response;
import dev.pinion.physics.engine.EngineWorld;
import dev.pinion.physics.engine.NearPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All the contacts of a world. */
public final class Contacts {
    /** Metres by which shapes must part before their next touch is a new one. */
    private static final double PARTED = 1e-3;

    private final EngineWorld world;
    private final ContactRules rules;
    private final List<ContactPoint> points = new ArrayList<>();

    /** The pairs in which a polygon touches a fixed part. */
    private final List<ShapePair> grounded = new ArrayList<>();

    private int version;
    private int solidPairs;
    private boolean anyExcused;
    private boolean anyBlended;

    /** The pair that is closing fastest for its size, and how many times its depth it covers in a second. */
    public record Fastest(ShapePair pair, double rate) {}

    public Contacts(EngineWorld world, ContactRules rules) {
        this.world = world;
        this.rules = rules;
    }

    /** Call when {@link ContactRules#response} may give a new answer. */
    public void rulesChanged() {
        version++;
    }

    /** As of the latest {@link #measure}. The two points of a flat contact are next to each other. */
    public List<ContactPoint> points() {
        return points;
    }

    public int solidPairs() {
        return solidPairs;
    }

    /** Whether some body is passing through a solid shape by the rules' leave. */
    public boolean anyExcused() {
        return anyExcused;
    }

    /** Whether some face lies across fixed parts of different frictions. */
    public boolean anyBlended() {
        return anyBlended;
    }

    /** Finds the points that touch now, and those that the present velocities could bring together in so many seconds. */
    public void measure(double lookAhead) {
        points.clear();
        solidPairs = 0;
        anyExcused = false;
        grounded.clear();
        for (NearPair next = world.firstPair(); next != null; next = next.older()) {
            ShapePair pair = (ShapePair) next;
            if (response(pair) == Response.SOLID) {
                solidPairs++;
                measure(pair, ContactPoint.TOUCHING + (lookAhead == 0 ? 0 : lookAhead * speed(pair)));
            }
        }
        anyBlended = SharedFriction.blend(grounded);
    }

    private static double speed(ShapePair pair) {
        return pair.first.body.velocity().distance(pair.second.body.velocity())
                + Math.abs(pair.first.body.spin) * pair.first.body.turningRadius
                + Math.abs(pair.second.body.spin) * pair.second.body.turningRadius;
    }

    private void measure(ShapePair pair, double margin) {
        world.work.spend(pair.cost());
        ContactSearch search = new ContactSearch(margin);
        List<ContactPoint> before = pair.points;
        pair.gap = search.between(pair.first, pair.second);
        pair.points = search.found;
        pair.excused = !search.found.isEmpty() && rules.excuses(pair);
        if (pair.excused) {
            anyExcused = true;
            pair.points = List.of();
        }
        world.work.holdPoints(points.size() + pair.points.size());
        for (int i = 0; i < pair.points.size(); i++) {
            ContactPoint point = pair.points.get(i);
            point.material = Objects.requireNonNull(pair.material);
            inherit(point, before, pair.points.size());
            points.add(point);
        }
        if (!pair.points.isEmpty()
                && pair.gap < ContactPoint.TOUCHING
                && pair.first.body.moves() != pair.second.body.moves()
                && (pair.first.body.moves() ? pair.first : pair.second) instanceof ConvexPolygon) {
            grounded.add(pair);
        }
    }

    /** Takes over the forces of the nearest point that the pair had before. */
    private static void inherit(ContactPoint point, List<ContactPoint> before, int count) {
        ContactPoint nearest = null;
        for (int i = 0; i < before.size(); i++) {
            ContactPoint old = before.get(i);
            if (nearest == null || old.point.distance(point.point) < nearest.point.distance(point.point)) {
                nearest = old;
            }
        }
        if (nearest != null && nearest.normalForce > 0) {
            double share = Math.min(1, (double) before.size() / count);
            point.normalForce = share * nearest.normalForce;
            point.frictionForce = share * nearest.frictionForce;
            point.residue = Math.max(0, nearest.residue);
        }
    }

    /** Tells the rules of every solid pair or swept sensor that touches now, or that has just had a blow. */
    public void report() {
        for (NearPair next = world.firstPair(); next != null; next = next.older()) {
            ShapePair pair = (ShapePair) next;
            if (response(pair) == Response.SOLID) {
                report(pair, touches(pair));
            } else if (pair.response == Response.SENSE_SWEPT) {
                report(pair, overlaps(pair));
            }
        }
    }

    /** Tells the rules of every plain sensor that something overlaps now. */
    public void sense() {
        for (NearPair next = world.firstPair(); next != null; next = next.older()) {
            ShapePair pair = (ShapePair) next;
            if (response(pair) == Response.SENSE) {
                report(pair, overlaps(pair));
            }
        }
    }

    private void report(ShapePair pair, boolean touches) {
        if (touches) {
            rules.touched(pair, !pair.touching);
        }
        pair.touching = touches || (pair.touching && pair.gap < PARTED);
    }

    private static boolean overlaps(ShapePair pair) {
        pair.gap = pair.distance();
        return pair.gap < ContactPoint.TOUCHING;
    }

    private static boolean touches(ShapePair pair) {
        for (int i = 0; i < pair.points.size(); i++) {
            ContactPoint point = pair.points.get(i);
            if (point.gap < ContactPoint.TOUCHING || point.blow.dot(point.normal) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Tells the rules of swept sensors that a body has passed through in the substep that has just been tried. */
    public void reportPassages(double seconds) {
        for (NearPair next = world.firstPair(); next != null; next = next.older()) {
            ShapePair pair = (ShapePair) next;
            if (response(pair) == Response.SENSE_SWEPT
                    && !pair.touching
                    && TimeOfImpact.of(pair, seconds, 1, world.work) < 1) {
                rules.touched(pair, true);
            }
        }
    }

    /** The fraction of the substep just tried at which the first impact comes, or {@code before} if none comes sooner. */
    public double firstImpact(double seconds, double before) {
        double soonest = before;
        for (NearPair next = world.firstPair(); next != null; next = next.older()) {
            ShapePair pair = (ShapePair) next;
            if (response(pair) == Response.SOLID && !pair.excused) {
                soonest = TimeOfImpact.of(pair, seconds, soonest, world.work);
            }
        }
        return soonest;
    }

    /** Among the pairs that could meet in the substep just tried. */
    public @Nullable Fastest fastest(double seconds) {
        ShapePair fastest = null;
        double rate = 0;
        for (NearPair next = world.firstPair(); next != null; next = next.older()) {
            ShapePair pair = (ShapePair) next;
            double travel = response(pair) == Response.SOLID ? TimeOfImpact.travel(pair, seconds) : 0;
            if (!(pair.gap > travel) && travel > rate * pair.depth()) {
                fastest = pair;
                rate = travel / pair.depth();
            }
        }
        return fastest == null ? null : new Fastest(fastest, rate / seconds);
    }

    private Response response(ShapePair pair) {
        if (pair.rules != version) {
            pair.rules = version;
            pair.response = rules.response(pair.first, pair.second);
            if (pair.response == Response.SOLID) {
                pair.material = rules.material(pair.first, pair.second);
            } else {
                pair.points = List.of();
            }
        }
        return pair.response;
    }
}
