package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.formula.Trigger;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.physics.solver.Effort;
import dev.pinion.scene.part.BodyFields;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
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

    private @Nullable VaryingForce force;

    /** In its x. */
    private @Nullable VaryingForce torque;

    private @Nullable Trigger respawn;
    private @Nullable Vec pointer;

    /** Decided as a substep begins, and held throughout it. */
    private Vec heldForce = Vec.ZERO;

    private double heldTorque;
    private Vec applied = Vec.ZERO;

    BodyForces(RigidBody body, BodyFields.Drive fields, boolean draggable) {
        this.body = body;
        this.fields = fields;
        this.draggable = draggable;
        this.kick = fields.kick().value(body.context.setup);
    }

    void connect(Scope running) {
        if (fields.force() != null) {
            force = new VaryingForce(body.context, fields.force().compile(running), body.mass());
        }
        if (fields.torque() != null) {
            DoubleSupplier twist = fields.torque().compile(running);
            torque = new VaryingForce(body.context, () -> new Vec(twist.getAsDouble(), 0), body.inertia());
        }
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
        if (pointer != null) {
            body.context.effort.atLeast(Effort.PROMPT);
            body.follow(pointer);
        }
    }

    /** Adds a force on the centre of mass, and a torque, for the coming substep. */
    void addForSubstep(Vec more, double moreTorque) {
        heldForce = heldForce.plus(more);
        heldTorque += moreTorque;
    }

    void applyForces() {
        if (body.fixed) {
            return;
        }
        applied = heldForce;
        double twist = heldTorque;
        if (force != null) {
            applied = applied.plus(force.get());
        }
        if (torque != null) {
            twist += torque.get().x();
        }
        if (applied.x() != 0 || applied.y() != 0) {
            body.loads.push(applied, body.centre());
        }
        body.loads.twist(twist);
    }

    /** The force of its field and of a drag, as last applied. */
    Vec applied() {
        return applied;
    }

    /** A force on the centre of mass. The engine's mouse joint is not used, because it damps spin. */
    void pullTowards(Vec target) {
        WorldContext context = body.context;
        Vec wanted = target.minus(body.position()).times(DRAG_GAIN).limited(MAX_DRAG_SPEED);
        Vec acceleration =
                wanted.minus(body.velocity()).times(1 / dragSeconds(context)).limited(MAX_DRAG_ACCELERATION);
        addForSubstep(acceleration.minus(context.gravity).times(body.mass()), 0);
    }

    void onContact(ShapePair pair, RigidBody other) {
        if (kick != 0 && !pair.points().isEmpty()) {
            ContactPoint point = pair.points().getFirst();
            kicked.put(other, point.normal.times(point.first.owner == body ? kick : -kick));
        }
    }

    /** The time in which a drag makes up a difference in speed. Less than a substep would overshoot. */
    static double dragSeconds(WorldContext context) {
        return Math.max(context.effort.seconds(), 1.0 / 240);
    }

    void afterSubstep() {
        heldForce = Vec.ZERO;
        heldTorque = 0;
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
