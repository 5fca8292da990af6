package dev.pinion.physics.engine;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;

/** A joint that holds nothing. It only makes the engine step two bodies in the same island. */
class IslandTie extends Joint {
    IslandTie(World world) {
        super(world.getPool(), definition());
    }

    private static JointDef definition() {
        JointDef definition = new JointDef();
        definition.collideConnected = true;
        return definition;
    }

    @Override
    public void initVelocityConstraints(SolverData data) {}

    @Override
    public void solveVelocityConstraints(SolverData data) {}

    @Override
    public boolean solvePositionConstraints(SolverData data) {
        return true;
    }

    @Override
    public void getAnchorA(Vec2 out) {
        out.setZero();
    }

    @Override
    public void getAnchorB(Vec2 out) {
        out.setZero();
    }

    @Override
    public void getReactionForce(float inverseSeconds, Vec2 out) {
        out.setZero();
    }

    @Override
    public float getReactionTorque(float inverseSeconds) {
        return 0;
    }
}
