package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.physics.solver.Effort;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Portal;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Function;

/**
 * A portal. What goes in is turned by {@code exit angle - entry angle + pi}: the half turn makes going in into coming
 * out.
 *
 * <p>{@link PortalTransits} works the {@code swept} method. The {@code sensor} shortcut is here: at first touch, a body is put
 * at a fixed offset from the middle of the exit. So it loses its place across the mouth, a fast one skips the sensor, a
 * large one touches the exit's sensor and comes straight back, and a touch from behind counts too.
 */
final class PortalPart extends RunningPart {
    final PortalMouth mouth;
    final PortalHole hole;

    private final Portal portal;
    private final Portal.Method method;
    private final double angle;
    private final double depth;
    private final double offset;
    private final double cooldown;
    private final boolean oneWay;
    private final Set<RigidBody> sensed = new LinkedHashSet<>();

    private DoubleSupplier turn = this::trueTurn;
    private Function<double[], Vec> exitVelocity = entry -> new Vec(entry[0], entry[1]).rotated(entry[2]);
    private int count;

    PortalPart(Part part, Portal portal, WorldContext context) {
        super(part, context);
        this.portal = portal;
        method = portal.method().value(context.setup);
        angle = portal.angle().value(context.setup);
        mouth = new PortalMouth(
                portal.at().value(context.setup),
                Vec.direction(angle),
                portal.width().value(context.setup));
        hole = new PortalHole(mouth, context);
        depth = portal.sensor().depth().value(context.setup);
        offset = portal.sensor().offset().value(context.setup);
        cooldown = portal.sensor().cooldown().value(context.setup);
        oneWay = portal.sensor().oneWay().holds(context.setup);
        if (hole.walledIn()) {
            warn(name() + " is inside a wall, so whatever comes out of it is pushed to the nearest side");
        }
        if (portal.to() != null && method == Portal.Method.SENSOR) {
            context.addSensor(this, mouth.at(), angle, new Vec(depth, mouth.width()));
        } else if (portal.to() != null) {
            context.portalTransits.add(this);
        }
    }

    /** A portal that leads nowhere stands in for its own exit. */
    PortalPart exit() {
        return portal.to() == null ? this : context.find(portal.to(), PortalPart.class);
    }

    private double trueTurn() {
        return Math.IEEEremainder(exit().angle - angle + Math.PI, Math.TAU);
    }

    /** The point at the exit that matches one at this mouth. A lesson's own {@code turn} does not move it. */
    Vec beyond(Vec point) {
        return exit().mouth.at().plus(point.minus(mouth.at()).rotated(trueTurn()));
    }

    void send(LinkedGroup group, Vec centre) {
        double by = turn.getAsDouble();
        Vec velocity = group.velocity();
        group.carry(centre, by, exitVelocity.apply(new double[] {velocity.x(), velocity.y(), by}));
        count += group.members().size();
        context.portalTransits.passed(group, this);
    }

    boolean swept() {
        return method == Portal.Method.SWEPT;
    }

    @Override
    void connect(Scope running) {
        if (portal.turn() != null) {
            turn = portal.turn().compile(running);
        }
        if (portal.exitVelocity() != null) {
            exitVelocity = portal.exitVelocity().function(Portal.VELOCITY_VARIABLES, running);
        }
    }

    @Override
    void beforeTick() {
        if (portal.to() != null && !swept()) {
            // A sensor looks only between substeps, so a whole tick would let far slower bodies skip it.
            context.effort.atLeast(Effort.PROMPT);
        }
    }

    @Override
    void onContact(ShapePair pair, RunningPart other) {
        if (other instanceof RigidBody body) {
            sensed.add(body);
        }
    }

    @Override
    void afterSubstep() {
        for (RigidBody body : sensed) {
            LinkedGroup group = context.linkGraph.groupOf(body);
            // Never twice in one substep, whatever the cooldown.
            boolean rested = context.portalTransits.secondsSincePassing(body) >= Math.max(cooldown, Double.MIN_VALUE);
            if (rested && !group.anchored() && (!oneWay || group.velocity().dot(mouth.normal()) < 0)) {
                send(group, exit().mouth.at().plus(exit().mouth.normal().times(offset)));
            }
        }
        sensed.clear();
    }

    @Override
    DoubleSupplier property(String name) {
        // A written turn may be made from the true one, so this must not be the written one.
        return name.equals("count") ? () -> count : this::trueTurn;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        drawing.with("at", mouth.at())
                .with("angle", angle)
                .with("width", mouth.width())
                .with("method", method)
                .with("depth", depth)
                .with("offset", offset);
        if (portal.to() != null) {
            drawing.with("to", portal.to());
        }
    }

    @Override
    int channels() {
        return 1;
    }

    @Override
    void sample(PartStateWriter out) {
        out.put(count);
    }
}
