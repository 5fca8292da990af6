package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Hull;
import java.util.List;
import java.util.function.Function;

/**
 * Bodies that are linked to each other, and so go through a portal as one.
 *
 * @param anchored true if something ties it to the world, so that no portal can take it
 */
record Group(List<Solid> members, boolean anchored) {
    Solid leader() {
        return members.getFirst();
    }

    Vec centre() {
        return mean(Solid::centre);
    }

    /** The centre of mass as this step began. */
    Vec before() {
        return mean(Solid::before);
    }

    Vec velocity() {
        return mean(Solid::velocity);
    }

    /** A radius about the centre of mass that holds it all. */
    double reach() {
        Vec centre = centre();
        return members.stream()
                .mapToDouble(solid -> solid.position().distance(centre) + solid.reach())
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
        for (Hull hull : members.stream().map(Solid::hull).distinct().toList()) {
            hull.place(centre.plus(hull.centre().minus(oldCentre).rotated(turn)), hull.angle() + turn);
            hull.setMotion(velocity.plus(hull.velocity().minus(oldVelocity).rotated(turn)), hull.spin());
        }
        members.forEach(Solid::jumped);
    }

    private double furthest(Vec direction) {
        return members.stream()
                .mapToDouble(
                        solid -> solid.position().dot(direction) + solid.form.reach(direction.rotated(-solid.angle())))
                .max()
                .orElseThrow();
    }

    private Vec mean(Function<Solid, Vec> quantity) {
        double mass = 0;
        Vec mean = Vec.ZERO;
        for (Solid solid : members) {
            mass += solid.mass();
            mean = mean.towards(quantity.apply(solid), solid.mass() / mass);
        }
        return mean;
    }
}
