package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Portal;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * A portal. What goes in is turned by {@code exit angle - entry angle + pi}: the half turn makes going in into coming
 * out.
 *
 * <p>{@link Passages} works the {@code swept} method. The {@code sensor} shortcut is here: at first touch, a body is put
 * at a fixed offset from the middle of the exit. So it loses its place across the mouth, a fast one skips the sensor, a
 * large one touches the exit's sensor and comes straight back, and a touch from behind counts too.
 */
final class PortalGate extends Mechanism {
    final Mouth mouth;
    final Doorway doorway;

    private final Portal portal;
    private final Portal.Method method;
    private final double angle;
    private final double depth;
    private final double offset;
    private final double cooldown;
    private final boolean oneWay;
    private final Set<Solid> sensed = new LinkedHashSet<>();

    private DoubleSupplier turn = this::trueTurn;
    private Function<double[], Vec> exitVelocity = entry -> new Vec(entry[0], entry[1]).rotated(entry[2]);
    private int count;

    PortalGate(Part part, Portal portal, Rig rig) {
        super(part, rig);
        this.portal = portal;
        method = portal.method().value(rig.setup);
        angle = portal.angle().value(rig.setup);
        mouth = new Mouth(
                portal.at().value(rig.setup),
                Vec.direction(angle),
                portal.width().value(rig.setup));
        doorway = new Doorway(mouth, rig);
        depth = portal.sensor().depth().value(rig.setup);
        offset = portal.sensor().offset().value(rig.setup);
        cooldown = portal.sensor().cooldown().value(rig.setup);
        oneWay = portal.sensor().oneWay().holds(rig.setup);
        if (doorway.walledIn()) {
            notice(name() + " is inside a wall, so whatever comes out of it is pushed to the nearest side");
        }
        if (portal.to() != null && method == Portal.Method.SENSOR) {
            rig.addSensor(this, mouth.at(), angle, new Vec(depth, mouth.width()));
        } else if (portal.to() != null) {
            rig.passages.add(this);
        }
    }

    /** A portal that leads nowhere stands in for its own exit. */
    PortalGate exit() {
        return portal.to() == null ? this : rig.find(portal.to(), PortalGate.class);
    }

    private double trueTurn() {
        return Math.IEEEremainder(exit().angle - angle + Math.PI, Math.TAU);
    }

    /** The point at the exit that matches one at this mouth. A lesson's own {@code turn} does not move it. */
    Vec beyond(Vec point) {
        return exit().mouth.at().plus(point.minus(mouth.at()).rotated(trueTurn()));
    }

    void send(Group group, Vec centre) {
        double by = turn.getAsDouble();
        Vec velocity = group.velocity();
        group.carry(centre, by, exitVelocity.apply(new double[] {velocity.x(), velocity.y(), by}));
        count += group.members().size();
        rig.passages.passed(group, this);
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
    void struck(Contact contact, Mechanism other) {
        if (other instanceof Solid solid) {
            sensed.add(solid);
        }
    }

    @Override
    void afterStep() {
        for (Solid solid : sensed) {
            Group group = rig.linkage.groupOf(solid);
            // Never twice in one step, whatever the cooldown.
            boolean rested = rig.passages.secondsSincePassing(solid) >= Math.max(cooldown, rig.dt / 2);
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
    void describe(Sketch sketch) {
        sketch.with("at", mouth.at())
                .with("angle", angle)
                .with("width", mouth.width())
                .with("method", method)
                .with("depth", depth)
                .with("offset", offset);
        if (portal.to() != null) {
            sketch.with("to", portal.to());
        }
    }

    @Override
    int channels() {
        return 1;
    }

    @Override
    void sample(Channels out) {
        out.put(count);
    }
}
