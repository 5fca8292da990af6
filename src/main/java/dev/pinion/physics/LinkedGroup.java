package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import java.util.List;
import java.util.function.Function;

/**
 * Bodies that are linked to each other, and so go through a portal as one.
 *
 * @param anchored true if something ties it to the world, so that no portal can take it
 */
record LinkedGroup(List<RigidBody> members, boolean anchored) {
    RigidBody leader() {
        return members.getFirst();
    }

    Vec centre() {
        return mean(RigidBody::centre);
    }

    /** The centre of mass as this substep began. */
    Vec before() {
        return mean(RigidBody::before);
    }

    Vec velocity() {
        return mean(RigidBody::velocity);
    }

    /** A radius about the centre of mass that holds it all. */
    double reach() {
        Vec centre = centre();
        return members.stream()
                .mapToDouble(body -> body.position().distance(centre) + body.reach())
                .max()
                .orElseThrow();
    }

    /** Its size along a unit vector. */
    double breadth(Vec direction) {
        return furthest(direction) + furthest(direction.times(-1));
    }

    /** Turns it about its centre of mass, puts that centre at a new place, and gives it a new velocity. */
    void carry(Vec centre, double turn, Vec velocity) {
        Vec oldCentre = centre();
        Vec oldVelocity = velocity();
        for (EngineBody engineBody :
                members.stream().map(RigidBody::engineBody).distinct().toList()) {
            engineBody.place(centre.plus(engineBody.centre().minus(oldCentre).rotated(turn)), engineBody.angle + turn);
            engineBody.setMotion(
                    velocity.plus(engineBody.velocity().minus(oldVelocity).rotated(turn)), engineBody.spin);
        }
        members.forEach(RigidBody::jumped);
    }

    private double furthest(Vec direction) {
        return members.stream()
                .mapToDouble(body -> body.position().dot(direction) + body.form.reach(direction.rotated(-body.angle())))
                .max()
                .orElseThrow();
    }

    private Vec mean(Function<RigidBody, Vec> quantity) {
        double mass = 0;
        Vec mean = Vec.ZERO;
        for (RigidBody body : members) {
            mass += body.mass();
            mean = mean.towards(quantity.apply(body), body.mass() / mass);
        }
        return mean;
    }
}
