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
final class BodyForces {
    /** Per second: a dragged body closes this many times its distance from the pointer. */
    static final double DRAG_GAIN = 12;
    /** m/s. Slow enough for the engine to stop a dragged body at a wall. */
    private static final double MAX_DRAG_SPEED = 12;
    /** m/s². Bounded, so that dragging cannot tear joints apart or force a body through another. */
    static final double MAX_DRAG_ACCELERATION = 200;

    private final RigidBody body;
    private final BodyFields.Drive fields;
    private final boolean draggable;
    private final double kick;
    private final Map<RigidBody, Vec> kicked = new LinkedHashMap<>();

    private @Nullable Supplier<Vec> force;
    private @Nullable DoubleSupplier torque;
    private @Nullable Trigger respawn;
    private @Nullable Vec pointer;

    BodyForces(RigidBody body, BodyFields.Drive fields, boolean draggable) {
        this.body = body;
        this.fields = fields;
        this.draggable = draggable;
        this.kick = fields.kick().value(body.context.setup);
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

    void beforeSubstep() {
        if (force != null) {
            body.push(force.get(), body.centre());
        }
        if (torque != null) {
            body.twist(torque.getAsDouble());
        }
        if (pointer != null) {
            body.follow(pointer);
        }
    }

    /** A force on the centre of mass. The engine's mouse joint is not used, because it damps spin. */
    void pullTowards(Vec target) {
        WorldContext context = body.context;
        if (body.fixed) {
            return;
        }
        Vec wanted = target.minus(body.position()).times(DRAG_GAIN).limited(MAX_DRAG_SPEED);
        Vec acceleration = wanted.minus(body.velocity()).times(1 / context.dt).limited(MAX_DRAG_ACCELERATION);
        body.push(acceleration.minus(context.gravity).times(body.mass()), body.centre());
    }

    void onContact(Contact contact, RigidBody other) {
        if (kick != 0) {
            Vec normal = ContactTracker.normal(contact);
            kicked.put(other, normal.times(RunningPart.of(contact.getFixtureA()) == body ? kick : -kick));
        }
    }

    void afterSubstep() {
        if (!kicked.isEmpty()) {
            kicked.forEach((other, boost) ->
                    other.engineBody().setMotion(other.engineBody().velocity().plus(boost), other.spin()));
            kicked.clear();
        }
        if (respawn != null && respawn.fires()) {
            body.placement().impose(body.initial());
            body.jumped();
            body.context.portalTransits.forget(body);
        }
    }
}
