package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.Collider;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.contact.ShapePair;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** The hole that a portal opens in the static parts that it lies on. */
final class PortalHole {
    /** Metres from a surface within which a portal counts as lying on it. */
    private static final double FLUSH = 0.05;
    /** Metres in front of a surface within which a contact still counts as lying in it. */
    private static final double SKIN = 0.03;
    /** Metres. A portal sunk deeper than this into a part is walled in, and gets no hole. */
    private static final double MAX_DEPTH = 0.5;
    /** The cosine above which a contact's normal stands in the way through, as a floor beside the mouth does not. */
    private static final double BLOCKING = 0.3;

    private final PortalMouth mouth;
    private final Set<RunningPart> hosts = new HashSet<>();
    private final boolean walledIn;
    /** How far the hosts stand out in front of the mouth. */
    private double cover;

    PortalHole(PortalMouth mouth, WorldContext context) {
        this.mouth = mouth;
        Vec deep = mouth.at().plus(mouth.normal().times(MAX_DEPTH));
        boolean buried = false;
        for (Object shape : context.world.shapesAt(mouth.at())) {
            if (shape instanceof Collider wall && isWall(wall)) {
                hosts.add(RunningPart.of(wall));
                buried |= context.world.shapesAt(deep).contains(wall);
            }
        }
        walledIn = buried;
        probe(context, 0, FLUSH, (wall, height) -> hosts.add(wall));
        for (double across : List.of(-0.5, -0.25, 0.0, 0.25, 0.5)) {
            probe(
                    context,
                    across,
                    MAX_DEPTH,
                    (wall, height) -> cover = hosts.contains(wall) ? Math.max(cover, height) : cover);
        }
    }

    boolean walledIn() {
        return walledIn;
    }

    /** How far in front of the mouth a body must be, to be clear of the hole. */
    double clearance() {
        return cover + SKIN;
    }

    /** Whether a contact with the obstacle lies in the hole, or beyond the mouth, for a body that is passing. */
    boolean opens(ShapePair pair, RunningPart obstacle) {
        boolean wall = isWall(pair.first) || isWall(pair.second);
        for (ContactPoint point : pair.points()) {
            boolean blocking = hosts.contains(obstacle) || Math.abs(point.normal.dot(mouth.normal())) > BLOCKING;
            if (mouth.height(point.point) > (wall && blocking ? clearance() : 0)) {
                return false;
            }
        }
        return !walledIn;
    }

    /** Looks towards the mouth from in front, and reports each wall on the way with its height. */
    private void probe(WorldContext context, double across, double from, BiConsumer<RunningPart, Double> found) {
        Vec base = mouth.at().plus(mouth.normal().left().times(across * mouth.width()));
        context.world.raycast(
                base.plus(mouth.normal().times(from)), base.minus(mouth.normal().times(FLUSH)), (shape, point) -> {
                    if (isWall((Collider) shape)) {
                        found.accept(RunningPart.of((Collider) shape), mouth.height(point));
                    }
                });
    }

    private static boolean isWall(Collider collider) {
        return !collider.body.moves()
                && !(collider.owner instanceof ZoneSensor || collider.owner instanceof PortalPart);
    }
}
