package dev.pinion.physics.engine;

import dev.pinion.geometry.Vec;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.common.Settings;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;

/**
 * One rigid body of the engine, with its origin at its centre of mass.
 *
 * <p>The engine's angle is a float that only grows, so after an hour it is thousands of degrees out. Here it stays within
 * half a turn, and whole turns are counted apart.
 */
public final class EngineBody {
    private final Body body;
    private long turns;

    public EngineBody(World world, boolean moving, Vec centre, double angle) {
        BodyDef definition = new BodyDef();
        definition.type = moving ? BodyType.DYNAMIC : BodyType.STATIC;
        definition.position = VectorConversion.of(centre);
        definition.angle = wrap(angle);
        body = world.createBody(definition);
    }

    public Body body() {
        return body;
    }

    public boolean moves() {
        return body.m_type == BodyType.DYNAMIC;
    }

    public void setMass(double mass, double inertia) {
        MassData data = new MassData();
        data.mass = (float) mass;
        data.I = (float) inertia;
        body.setMassData(data);
    }

    public Vec centre() {
        return VectorConversion.toVec(body.getWorldCenter());
    }

    public double angle() {
        return shedAngle() + body.getAngle();
    }

    /** The part of the angle that the engine does not know of. */
    public double shedAngle() {
        return turns * Math.TAU;
    }

    public Vec velocity() {
        return VectorConversion.toVec(body.getLinearVelocity());
    }

    public double spin() {
        return body.getAngularVelocity();
    }

    /** From this body's own axes to the world's. */
    public Vec turned(Vec local) {
        return local.rotated(body.getAngle());
    }

    public void place(Vec centre, double angle) {
        body.setTransform(VectorConversion.of(centre), wrap(angle));
    }

    public void setMotion(Vec velocity, double spin) {
        body.setLinearVelocity(VectorConversion.of(velocity));
        body.setAngularVelocity((float) spin);
    }

    /** Call after each substep. Joints that depend on the angle must then be told of {@link #shedAngle}. */
    public void wrapAngle() {
        if (Math.abs(body.getAngle()) > Settings.PI) {
            body.m_sweep.a = wrap(angle());
            body.m_sweep.a0 = body.m_sweep.a;
        }
    }

    private float wrap(double angle) {
        turns = Math.round(angle / Math.TAU);
        return (float) (angle - shedAngle());
    }
}
