package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.VectorConversion;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;

/** The hole that a portal opens in the static parts that it lies on. */
final class PortalHole {
    /** Metres from a surface within which a portal counts as lying on it. */
    private static final double FLUSH = 0.05;
    /** Metres in front of a surface at which the engine may put a contact, with the skins of both shapes. */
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
        for (Body body = context.world.getBodyList(); body != null; body = body.getNext()) {
            for (Fixture fixture = body.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
                if (isWall(fixture) && fixture.testPoint(VectorConversion.of(mouth.at()))) {
                    hosts.add(RunningPart.of(fixture));
                    buried |= fixture.testPoint(VectorConversion.of(deep));
                }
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
    boolean opens(Contact contact, RunningPart obstacle) {
        WorldManifold manifold = ContactTracker.manifold(contact);
        boolean wall = isWall(contact.getFixtureA()) || isWall(contact.getFixtureB());
        boolean blocking = hosts.contains(obstacle)
                || Math.abs(VectorConversion.toVec(manifold.normal).dot(mouth.normal())) > BLOCKING;
        double allowed = wall && blocking ? clearance() : 0;
        return !walledIn
                && IntStream.range(0, contact.getManifold().pointCount)
                        .allMatch(i -> mouth.height(VectorConversion.toVec(manifold.points[i])) <= allowed);
    }

    /** Looks towards the mouth from in front, and reports each wall on the way with its height. */
    private void probe(WorldContext context, double across, double from, BiConsumer<RunningPart, Double> found) {
        Vec base = mouth.at().plus(mouth.normal().left().times(across * mouth.width()));
        context.world.raycast(
                (fixture, point, normal, fraction) -> {
                    if (isWall(fixture)) {
                        found.accept(RunningPart.of(fixture), mouth.height(VectorConversion.toVec(point)));
                    }
                    return 1;
                },
                VectorConversion.of(base.plus(mouth.normal().times(from))),
                VectorConversion.of(base.minus(mouth.normal().times(FLUSH))));
    }

    private static boolean isWall(Fixture fixture) {
        return !fixture.isSensor() && fixture.getBody().getType() == BodyType.STATIC;
    }
}
