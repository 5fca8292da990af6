package dev.pinion.physics.engine;

import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Position;
import org.jbox2d.dynamics.contacts.Velocity;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointEdge;

/**
 * The joint through which the engine runs Pinion's constraints, between its kick and its move. All moving bodies are tied into
 * one island with it, so that it is called once.
 */
final class SolverJoint extends IslandTie {
    private final World world;
    private final List<EngineBody> bodies;
    private Runnable solver = () -> {};
    private double seconds;
    private boolean linked;

    SolverJoint(World world, List<EngineBody> bodies) {
        super(world);
        this.world = world;
        this.bodies = bodies;
    }

    void bodiesChanged() {
        linked = false;
    }

    /** Hands the engine each body's state, and half of the forces on it. */
    void prepare(double length, Runnable constraints) {
        seconds = length;
        solver = constraints;
        if (!linked) {
            linkInARing();
        }
        for (EngineBody own : bodies) {
            Body body = own.body;
            body.m_sweep.c.set((float) own.x, (float) own.y);
            body.m_sweep.a = engineAngle(own);
            body.m_linearVelocity.set((float) own.vx, (float) own.vy);
            body.m_angularVelocity = (float) own.spin;
            body.m_force.set((float) own.load.forceX / 2, (float) own.load.forceY / 2);
            body.m_torque = (float) own.load.torque / 2;
            body.m_gravityScale = own.falls ? 0.5f : 0;
        }
    }

    private void linkInARing() {
        Joint last = null;
        for (int i = 0; i < bodies.size(); i++) {
            JointEdge edge = new JointEdge();
            edge.joint = last == null ? this : new IslandTie(world);
            edge.joint.m_next = last;
            last = edge.joint;
            edge.other = bodies.get((i + 1) % bodies.size()).body;
            bodies.get(i).body.m_jointList = edge;
        }
        EngineInternals.setJoints(world, last == null ? this : last, bodies.size());
        linked = true;
    }

    /** Takes only the change that the engine made, so that a body with no force on it keeps every digit. */
    @Override
    public void initVelocityConstraints(SolverData data) {
        for (EngineBody own : bodies) {
            Velocity kicked = data.velocities[own.body.m_islandIndex];
            own.vx += (double) kicked.v.x - (float) own.vx;
            own.vy += (double) kicked.v.y - (float) own.vy;
            own.spin += (double) kicked.w - (float) own.spin;
        }
    }

    @Override
    public void solveVelocityConstraints(SolverData data) {
        solver.run();
    }

    /** Makes the move in doubles, which also lifts the engine's limit of 2 m and a quarter turn to a step. */
    @Override
    public boolean solvePositionConstraints(SolverData data) {
        for (EngineBody own : bodies) {
            own.drift(seconds);
            Position position = data.positions[own.body.m_islandIndex];
            position.c.set((float) own.x, (float) own.y);
            position.a = engineAngle(own);
        }
        return true;
    }

    /** A lone disc's angle does not change where it is, and the sine of zero is cheap. */
    private static float engineAngle(EngineBody own) {
        return own.turningRadius == 0 ? 0 : own.wrappedAngle();
    }
}
