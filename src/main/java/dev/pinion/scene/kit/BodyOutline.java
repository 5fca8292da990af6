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
import dev.pinion.scene.part.Player;
import dev.pinion.scene.part.Polygon;
import dev.pinion.scene.part.Rack;
import java.util.List;
import java.util.Optional;

/**
 * Where a body lies before the run starts.
 *
 * @param radius 0 unless it is a disc
 * @param corners in its own coordinates; none for a disc
 */
record BodyOutline(Part part, Vec at, double angle, double radius, List<Vec> corners, boolean fixed) {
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

    /** From the point to the body's edge; negative inside it. */
    double distanceTo(Vec point) {
        Vec own = own(point);
        if (corners.isEmpty()) {
            return own.length() - radius;
        }
        double nearest = Double.POSITIVE_INFINITY;
        boolean inside = false;
        for (int i = 0; i < corners.size(); i++) {
            Vec from = corners.get(i);
            Vec to = corners.get((i + 1) % corners.size());
            Vec edge = to.minus(from);
            double along = edge.length() == 0 ? 0 : own.minus(from).dot(edge) / edge.dot(edge);
            nearest = Math.min(nearest, own.distance(from.towards(to, Math.clamp(along, 0, 1))));
            // A ray to the right crosses the outline an odd number of times from inside.
            inside ^= (from.y() > own.y()) != (to.y() > own.y())
                    && own.x() < from.x() + edge.x() * (own.y() - from.y()) / edge.y();
        }
        return inside ? -nearest : nearest;
    }
}
