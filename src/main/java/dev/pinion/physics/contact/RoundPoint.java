package dev.pinion.physics.contact;

import dev.pinion.geometry.Vec;

/** A disc against another disc, or against a corner, which is a disc with no radius. */
final class RoundPoint extends ContactPoint {
    /** In the first body's own axes. */
    private final Vec firstCentre;

    private final double firstRadius;

    RoundPoint(Collider first, Vec firstCentre, double firstRadius, Disc second) {
        super(first, second, second.centre, second.radius);
        this.firstCentre = firstCentre;
        this.firstRadius = firstRadius;
    }

    @Override
    double distanceTo(Vec at) {
        Vec apart = at.minus(first.body.inWorld(firstCentre));
        double distance = apart.length();
        normal = distance > 0 ? apart.times(1 / distance) : new Vec(0, 1);
        return distance - firstRadius;
    }
}
