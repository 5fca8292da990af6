package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.engine.EngineBody;

/** The forces that the scene itself applies to one body, and what follows from them for a compound that it is part of. */
final class BodyLoads {
    private final RigidBody body;

    /** As last applied, in newtons. */
    private Vec applied = Vec.ZERO;

    /** From impacts in the latest substep, in N s. */
    private Vec blows = Vec.ZERO;

    BodyLoads(RigidBody body) {
        this.body = body;
    }

    void clearForces() {
        applied = Vec.ZERO;
    }

    void clearBlows() {
        blows = Vec.ZERO;
    }

    /** Applies a force at a point in the world. */
    void push(Vec force, Vec point) {
        body.engineBody().load.push(force, point.minus(body.engineBody().centre()));
        applied = applied.plus(force);
    }

    void twist(double torque) {
        body.engineBody().load.torque += torque;
    }

    void addBlow(Vec impulse) {
        if (body.placement().shared()) {
            blows = blows.plus(impulse);
        }
    }

    /** Of the centre of mass, at the end of the latest substep. */
    Vec acceleration() {
        EngineBody whole = body.engineBody();
        Vec arm = body.centre().minus(whole.centre());
        return whole.load
                .acceleration
                .plus(arm.left().times(whole.load.spinAcceleration))
                .minus(arm.times(whole.spin * whole.spin));
    }

    /** The force that the rest of a shared engine body put on this body in the latest substep, by Newton's second law. */
    Vec forceFromCompound() {
        EngineBody whole = body.engineBody();
        Vec jolt =
                whole.load.jolt.plus(body.centre().minus(whole.centre()).left().times(whole.load.spinJolt));
        Vec force =
                acceleration().minus(body.context.gravity).times(body.mass()).minus(applied);
        for (ContactPoint point : body.context.contacts.points()) {
            force = force.minus(
                    point.force().times(point.second.owner == body ? 1 : point.first.owner == body ? -1 : 0));
        }
        return force.plus(jolt.times(body.mass()).minus(blows).times(1 / Link.BLOW_SECONDS));
    }
}
