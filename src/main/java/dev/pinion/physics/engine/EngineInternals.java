package dev.pinion.physics.engine;

import java.lang.reflect.Field;
import java.util.List;
import org.jbox2d.dynamics.Island;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.ContactPositionConstraint;
import org.jbox2d.dynamics.contacts.ContactSolver;
import org.jbox2d.dynamics.contacts.ContactVelocityConstraint;
import org.jbox2d.dynamics.joints.Joint;

/** Every private field of the engine that Pinion reaches into. A new release that renames one fails here, at once. */
public final class EngineInternals {
    private static final Field JOINTS = field(World.class, "m_jointList");
    private static final Field JOINT_COUNT = field(World.class, "m_jointCount");
    private static final List<Field> ISLANDS = List.of(field(World.class, "island"), field(World.class, "toiIsland"));
    private static final List<Field> SOLVERS =
            List.of(field(Island.class, "contactSolver"), field(Island.class, "toiContactSolver"));

    private EngineInternals() {}

    /** The engine has no way to add a joint of a class that it does not know. */
    static void setJoints(World world, Joint head, int count) {
        set(JOINTS, world, head);
        set(JOINT_COUNT, world, count);
    }

    /** Four solvers each start with room for 256 contacts, which is most of a world's memory. None is used. */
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
