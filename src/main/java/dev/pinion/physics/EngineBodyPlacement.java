package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import java.util.Map;

/**
 * A body's place in the engine body that carries it. Most have one to themselves; a compound weld makes several share.
 *
 * @param offset of the body's centre of mass, in the engine body's axes
 * @param angle of the body, against the engine body's
 */
record EngineBodyPlacement(EngineBody engineBody, Vec offset, double angle, boolean shared) {
    /** Puts the bodies into one new engine body, as they are now. Linear and angular momentum are kept. */
    static void together(WorldContext context, Map<RigidBody, BodyState> bodies, boolean fixed) {
        double mass = 0;
        Vec centre = Vec.ZERO;
        Vec velocity = Vec.ZERO;
        for (var member : bodies.entrySet()) {
            // A running mean, so that a body alone keeps its numbers to the last bit.
            mass += member.getKey().mass();
            centre = centre.towards(member.getValue().centre(), member.getKey().mass() / mass);
            velocity = velocity.towards(
                    member.getValue().velocity(), member.getKey().mass() / mass);
        }
        double angle = bodies.values().iterator().next().angle();
        EngineBody engineBody = context.world.createBody(!fixed, centre, angle);
        double inertia = 0;
        double angularMomentum = 0;
        double damping = 0;
        double spinDamping = 0;
        for (var member : bodies.entrySet()) {
            RigidBody body = member.getKey();
            BodyState motion = member.getValue();
            Vec arm = motion.centre().minus(centre);
            inertia += body.inertia() + body.mass() * arm.dot(arm);
            angularMomentum += body.inertia() * motion.spin()
                    + body.mass() * arm.cross(motion.velocity().minus(velocity));
            damping += body.damping * body.mass() / mass;
            spinDamping += body.spinDamping * body.mass() / mass;
            body.placeIn(new EngineBodyPlacement(
                    engineBody, arm.rotated(-angle), motion.angle() - angle, bodies.size() > 1 || fixed));
        }
        engineBody.setMass(mass, inertia);
        engineBody.setMotion(velocity, angularMomentum / inertia);
        engineBody.damping = damping;
        engineBody.spinDamping = spinDamping;
    }

    Vec centre() {
        return engineBody.inWorld(offset);
    }

    Vec velocity() {
        return engineBody.velocity().plus(engineBody.turned(offset).left().times(engineBody.spin));
    }

    /** Moves the whole engine body so that this body has the given motion. */
    void impose(BodyState motion) {
        Vec arm = offset.rotated(motion.angle() - angle);
        engineBody.place(motion.centre().minus(arm), motion.angle() - angle);
        engineBody.setMotion(motion.velocity().minus(arm.left().times(motion.spin())), motion.spin());
    }
}
