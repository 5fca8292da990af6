package dev.pinion.physics.engine;

import java.lang.reflect.Field;
import java.util.List;
import org.jbox2d.collision.Collision;
import org.jbox2d.dynamics.Island;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.ContactPositionConstraint;
import org.jbox2d.dynamics.contacts.ContactSolver;
import org.jbox2d.dynamics.contacts.ContactVelocityConstraint;
import org.jbox2d.dynamics.joints.GearJoint;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.WeldJoint;
import org.jbox2d.pooling.normal.DefaultWorldPool;

/** Every private field of the engine that Pinion reaches into. A new release that renames one fails here, at once. */
public final class EngineInternals {
    private static final Field COLLISION = field(DefaultWorldPool.class, "collision");
    private static final Field GEAR_CONSTANT = field(GearJoint.class, "m_constant");
    private static final Field WELD_ANGLE = field(WeldJoint.class, "m_referenceAngle");
    private static final Field PIN_ANGLE = field(RevoluteJoint.class, "m_referenceAngle");
    private static final List<Field> ISLANDS = List.of(field(World.class, "island"), field(World.class, "toiIsland"));
    private static final List<Field> SOLVERS =
            List.of(field(Island.class, "contactSolver"), field(Island.class, "toiContactSolver"));

    private EngineInternals() {}

    /** Sets the value at which a gear joint holds {@code coordinateA + ratio * coordinateB}. */
    public static void setConstant(GearJoint joint, double constant) {
        set(GEAR_CONSTANT, joint, (float) constant);
    }

    /** Sets the angle between its bodies that a weld holds, or that a pin's limits count from. */
    public static void setReferenceAngle(Joint joint, double angle) {
        set(joint instanceof WeldJoint ? WELD_ANGLE : PIN_ANGLE, joint, (float) angle);
    }

    static void setCollision(DefaultWorldPool pool, Collision collision) {
        set(COLLISION, pool, collision);
    }

    /** Four solvers each start with room for 256 contacts, which is most of a world's memory. They grow as needed. */
    static void emptySolvers(World world) {
        for (Field island : ISLANDS) {
            for (Field solverOfIsland : SOLVERS) {
                ContactSolver solver = (ContactSolver) get(solverOfIsland, get(island, world));
                solver.m_positionConstraints = new ContactPositionConstraint[0];
                solver.m_velocityConstraints = new ContactVelocityConstraint[0];
            }
        }
    }

    private static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new LinkageError("this JBox2D is not the release that Pinion was written for", e);
        }
    }

    private static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    private static void set(Field field, Object owner, Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}
