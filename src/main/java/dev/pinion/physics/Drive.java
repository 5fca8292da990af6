package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.formula.Trigger;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.BodyFields;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/** What acts on a body besides gravity, contacts and links: its live fields, its kick, and a student's drag. */
final class Drive {
    /** Per second: a dragged body closes this many times its distance from the pointer. */
    static final double EAGERNESS = 12;
    /** m/s. Slow enough for the engine to stop a dragged body at a wall. */
    private static final double FASTEST_DRAG = 12;
    /** m/s². Bounded, so that dragging cannot tear joints apart or force a body through another. */
    static final double HARDEST_DRAG = 200;

    private final Solid solid;
    private final BodyFields.Drive fields;
    private final boolean draggable;
    private final double kick;
    private final Map<Solid, Vec> kicked = new LinkedHashMap<>();

    private @Nullable Supplier<Vec> force;
    private @Nullable DoubleSupplier torque;
    private @Nullable Trigger respawn;
    private @Nullable Vec pointer;

    Drive(Solid solid, BodyFields.Drive fields, boolean draggable) {
        this.solid = solid;
        this.fields = fields;
        this.draggable = draggable;
        this.kick = fields.kick().value(solid.rig.setup);
    }

    void connect(Scope running) {
        force = fields.force() == null ? null : fields.force().compile(running);
        torque = fields.torque() == null ? null : fields.torque().compile(running);
        respawn = fields.respawn() == null
                ? null
                : new Trigger(fields.respawn().formula().compile(running));
    }

    boolean draggable() {
        return draggable;
    }

    void hold(@Nullable Vec at) {
        pointer = at;
    }

    void beforeStep() {
        if (force != null) {
            solid.push(force.get(), solid.centre());
        }
        if (torque != null) {
            solid.twist(torque.getAsDouble());
        }
        if (pointer != null) {
            solid.follow(pointer);
        }
    }

    /** A force on the centre of mass. The engine's mouse joint is not used, because it damps spin. */
    void pullTowards(Vec target) {
        Rig rig = solid.rig;
        if (solid.fixed) {
            return;
        }
        Vec wanted = target.minus(solid.position()).times(EAGERNESS).limited(FASTEST_DRAG);
        Vec acceleration = wanted.minus(solid.velocity()).times(1 / rig.dt).limited(HARDEST_DRAG);
        solid.push(acceleration.minus(rig.gravity).times(solid.mass()), solid.centre());
    }

    void struck(Contact contact, Solid other) {
        if (kick != 0) {
            Vec normal = Touches.normal(contact);
            kicked.put(other, normal.times(Mechanism.of(contact.getFixtureA()) == solid ? kick : -kick));
        }
    }

    void afterStep() {
        if (!kicked.isEmpty()) {
            kicked.forEach((other, boost) ->
                    other.hull().setMotion(other.hull().velocity().plus(boost), other.spin()));
            kicked.clear();
        }
        if (respawn != null && respawn.fires()) {
            solid.seat().impose(solid.initial());
            solid.jumped();
            solid.rig.passages.forget(solid);
        }
    }
}
