package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Hull;
import java.util.Map;

/**
 * A body's place in the engine body that carries it. Most have one to themselves; a compound weld makes several share.
 *
 * @param offset of the body's centre of mass, in the hull's axes
 * @param angle of the body, against the hull's
 */
record Seat(Hull hull, Vec offset, double angle, boolean shared) {
    /** Puts the bodies into one new hull, as they are now. Linear and angular momentum are kept. */
    static void together(Rig rig, Map<Solid, Motion> bodies, boolean fixed) {
        double mass = 0;
        Vec centre = Vec.ZERO;
        Vec velocity = Vec.ZERO;
        for (var body : bodies.entrySet()) {
            // A running mean, so that a body alone keeps its numbers to the last bit.
            mass += body.getKey().mass();
            centre = centre.towards(body.getValue().centre(), body.getKey().mass() / mass);
            velocity =
                    velocity.towards(body.getValue().velocity(), body.getKey().mass() / mass);
        }
        double angle = bodies.values().iterator().next().angle();
        Hull hull = new Hull(rig.world, !fixed, centre, angle);
        double inertia = 0;
        double angularMomentum = 0;
        double damping = 0;
        double spinDamping = 0;
        for (var body : bodies.entrySet()) {
            Solid solid = body.getKey();
            Motion motion = body.getValue();
            Vec arm = motion.centre().minus(centre);
            inertia += solid.inertia() + solid.mass() * arm.dot(arm);
            angularMomentum += solid.inertia() * motion.spin()
                    + solid.mass() * arm.cross(motion.velocity().minus(velocity));
            damping += solid.damping * solid.mass() / mass;
            spinDamping += solid.spinDamping * solid.mass() / mass;
            solid.sit(new Seat(hull, arm.rotated(-angle), motion.angle() - angle, bodies.size() > 1 || fixed));
        }
        hull.setMass(mass, inertia);
        hull.setMotion(velocity, angularMomentum / inertia);
        hull.body().setLinearDamping((float) damping);
        hull.body().setAngularDamping((float) spinDamping);
    }

    Vec centre() {
        return hull.centre().plus(hull.turned(offset));
    }

    Vec velocity() {
        return hull.velocity().plus(hull.turned(offset).left().times(hull.spin()));
    }

    /** Moves the whole hull so that this body has the given motion. */
    void impose(Motion motion) {
        Vec arm = offset.rotated(motion.angle() - angle);
        hull.place(motion.centre().minus(arm), motion.angle() - angle);
        hull.setMotion(motion.velocity().minus(arm.left().times(motion.spin())), motion.spin());
    }
}
