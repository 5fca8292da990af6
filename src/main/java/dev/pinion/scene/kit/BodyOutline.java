package dev.pinion.scene.kit;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.BodyFields;
import dev.pinion.scene.part.Box;
import dev.pinion.scene.part.Circle;
import dev.pinion.scene.part.Gear;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartType;
import dev.pinion.scene.part.Player;
import dev.pinion.scene.part.Polygon;
import dev.pinion.scene.part.Rack;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a body lies before the run starts.
 *
 * @param radius 0 unless it is a disc
 * @param corners in its own coordinates; none for a disc
 */
record BodyOutline(Part part, Vec at, double angle, double radius, List<Vec> corners, boolean fixed) {
    /** Metres of overlap that the solver takes up by itself. */
    private static final double TOUCHING = 1e-4;

    /** Empty for a part that is no body, or that cannot be seen. */
    static Optional<BodyOutline> of(Part part, Scope scope) {
        if (!part.look().visible().holds(scope)) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (part.spec()) {
                    case Circle disc -> of(part, disc.body(), disc.radius().value(scope), List.of(), scope);
                    case Player disc -> of(part, disc.body(), disc.radius().value(scope), List.of(), scope);
                    case Gear disc -> of(part, disc.body(), disc.radius().value(scope), List.of(), scope);
                    case Box box -> of(part, box.body(), 0, rectangle(box.size(), scope), scope);
                    case Rack rack -> of(part, rack.body(), 0, rectangle(rack.size(), scope), scope);
                    case Polygon polygon -> of(part, polygon.body(), 0, Pair.values(polygon.points(), scope), scope);
                    default -> null;
                });
    }

    private static BodyOutline of(Part part, BodyFields body, double radius, List<Vec> corners, Scope scope) {
        BodyFields.Start start = body.start();
        return new BodyOutline(
                part,
                start.at().value(scope),
                start.angle().value(scope),
                radius,
                corners,
                body.bulk().fixed().holds(scope));
    }

    private static List<Vec> rectangle(Pair size, Scope scope) {
        return BodyShape.rectangle(size.value(scope)).pieces().getFirst();
    }

    String id() {
        return part.id();
    }

    /** The point in the body's own coordinates. */
    Vec own(Vec point) {
        return point.minus(at).rotated(-angle);
    }

    boolean isGear() {
        return part.type() == PartType.GEAR;
    }

    /** From the point to the body's edge; negative inside it. */
    double distanceTo(Vec point) {
        Vec own = own(point);
        if (corners.isEmpty()) {
            return own.length() - radius;
        }
        double nearest = Double.POSITIVE_INFINITY;
        boolean inside = false;
        for (int i = 0; i < corners.size(); i++) {
            Vec from = corner(i);
            Vec to = corner(i + 1);
            nearest = Math.min(nearest, distance(own, from, to));
            // A ray to the right crosses the outline an odd number of times from inside.
            inside ^= (from.y() > own.y()) != (to.y() > own.y())
                    && own.x() < from.x() + (to.x() - from.x()) * (own.y() - from.y()) / (to.y() - from.y());
        }
        return inside ? -nearest : nearest;
    }

    /** From a straight line to the body; 0 or less if they meet. */
    double distanceTo(Vec from, Vec to) {
        Vec start = own(from);
        Vec end = own(to);
        if (corners.isEmpty()) {
            return distance(Vec.ZERO, start, end) - radius;
        }
        double nearest = Math.min(distanceTo(from), distanceTo(to));
        for (int i = 0; i < corners.size(); i++) {
            boolean crosses =
                    straddles(start, end, corner(i), corner(i + 1)) && straddles(corner(i), corner(i + 1), start, end);
            nearest = Math.min(nearest, crosses ? 0 : distance(corner(i), start, end));
        }
        return nearest;
    }

    /** Bodies that only touch do not overlap, so that a plank can rest on a ledge. */
    boolean overlaps(BodyOutline other) {
        return reachesInto(other) || other.reachesInto(this);
    }

    private boolean reachesInto(BodyOutline other) {
        if (corners.isEmpty()) {
            return other.distanceTo(at) < radius - TOUCHING;
        }
        return IntStream.range(0, corners.size())
                .anyMatch(i -> other.distanceTo(drawnIn(corner(i)), drawnIn(corner(i + 1))) <= 0);
    }

    /** A corner in the world, a little nearer to each of the body's axes. */
    private Vec drawnIn(Vec corner) {
        Vec inward = new Vec(Math.signum(corner.x()), Math.signum(corner.y())).times(TOUCHING);
        return at.plus(corner.minus(inward).rotated(angle));
    }

    private Vec corner(int index) {
        return corners.get(index % corners.size());
    }

    /** Whether the last two points lie on opposite sides of the line through the first two. */
    private static boolean straddles(Vec from, Vec to, Vec one, Vec other) {
        Vec along = to.minus(from);
        return along.cross(one.minus(from)) * along.cross(other.minus(from)) < 0;
    }

    private static double distance(Vec point, Vec from, Vec to) {
        Vec along = to.minus(from);
        double share = along.length() == 0 ? 0 : point.minus(from).dot(along) / along.dot(along);
        return point.distance(from.towards(to, Math.clamp(share, 0, 1)));
    }
}
