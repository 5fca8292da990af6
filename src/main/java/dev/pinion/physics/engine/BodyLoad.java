package dev.pinion.physics.engine;

import dev.pinion.geometry.Vec;

/** The forces that the scene applies to an engine body, and what all forces together did to it. */
public final class BodyLoad {
    /** Applied for now, apart from gravity. */
    public double forceX;

    public double forceY;
    public double torque;

    /** At the end of the latest substep, leaving out impacts. */
    public Vec acceleration = Vec.ZERO;

    public double spinAcceleration;

    /** The change of velocity that impacts made in the latest substep. */
    public Vec jolt = Vec.ZERO;

    public double spinJolt;

    /** The arm leads from the centre of mass to where the force acts. */
    public void push(Vec force, Vec arm) {
        forceX += force.x();
        forceY += force.y();
        torque += arm.cross(force);
    }

    public void clearForces() {
        forceX = 0;
        forceY = 0;
        torque = 0;
    }
}
