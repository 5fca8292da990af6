package dev.pinion.physics.engine;

import dev.pinion.geometry.Vec;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.pooling.normal.DefaultWorldPool;

/** Makes worlds that are exact, small, and safe beside others. Each has a pool of its own, so none needs closing. */
public final class WorldFactory {
    static {
        // The engine's assertions reject states that it handles well; with or without -ea a run must be the same.
        WorldFactory.class.getClassLoader().setPackageAssertionStatus("org.jbox2d", false);
        // The sine table is off by 5e-5, and the fast arctangent by a quarter of a degree.
        Settings.SINCOS_LUT_ENABLED = false;
        Settings.FAST_ATAN2 = false;
    }

    /** Of each kind. The engine's 100 only burden the collector. With too few, the joints' tests would throw. */
    private static final int SCRATCH_OBJECTS = 24;

    private WorldFactory() {}

    public static World create(Vec gravity, boolean continuous) {
        var pool = new DefaultWorldPool(SCRATCH_OBJECTS, World.WORLD_POOL_CONTAINER_SIZE);
        EngineInternals.setCollision(pool, new ThreadSafeCollision(pool));
        World world = new SweepingWorld(VectorConversion.of(gravity), pool);
        EngineInternals.emptySolvers(world);
        // Sleep would stop any spin under two degrees a second.
        world.setAllowSleep(false);
        world.setContinuousPhysics(continuous);
        return world;
    }

    /** Destroys a joint. Left to the engine, its bodies would pass through each other until one had moved some way. */
    public static void unjoin(World world, Joint joint) {
        Body freed = joint.getBodyB();
        world.destroyJoint(joint);
        for (Fixture fixture = freed.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
            fixture.refilter();
        }
    }

    /** A new contact starts disabled, so swept collision would miss whatever a fast body has only just come near. */
    private static final class SweepingWorld extends World {
        SweepingWorld(Vec2 gravity, DefaultWorldPool pool) {
            super(gravity, pool, new BroadPhaseTree());
        }

        @Override
        public Contact popContact(Fixture first, int firstChild, Fixture second, int secondChild) {
            Contact contact = super.popContact(first, firstChild, second, secondChild);
            contact.setEnabled(true);
            return contact;
        }
    }
}
