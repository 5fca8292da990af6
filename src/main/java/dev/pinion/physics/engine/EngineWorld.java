package dev.pinion.physics.engine;

import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.jspecify.annotations.Nullable;

/** A JBox2D world that is small, and safe beside others. Each has a pool of its own, so none needs closing. */
public final class EngineWorld {
    static {
        // The engine's assertions reject states that it handles well; with or without -ea a run must be the same.
        EngineWorld.class.getClassLoader().setPackageAssertionStatus("org.jbox2d", false);
        // The sine table is off by 5e-5.
        Settings.SINCOS_LUT_ENABLED = false;
    }

    /** Of each kind. The engine's 100 only burden the collector. */
    private static final int SCRATCH_OBJECTS = 8;

    public final Vec gravity;

    /** What a link to the world holds on to. */
    public final EngineBody ground;

    public final WorkMeter work;

    private final World world;
    private final BroadPhaseTree tree;
    private final List<EngineBody> moving = new ArrayList<>();
    private final SolverJoint solverJoint;
    private int shapes;
    private boolean jumped = true;
    private boolean jolted = true;

    /** The function makes the contact for two shapes that have come near each other. */
    public EngineWorld(Vec gravity, BiFunction<Fixture, Fixture, Contact> pairs, WorkMeter work) {
        this.work = work;
        tree = new BroadPhaseTree(work);
        this.gravity = gravity;
        var pool = new DefaultWorldPool(SCRATCH_OBJECTS, World.WORLD_POOL_CONTAINER_SIZE);
        world = new World(rounded(gravity), pool, tree) {
            @Override
            public Contact popContact(Fixture first, int firstChild, Fixture second, int secondChild) {
                work.holdPairs(pairs() + 1);
                // The engine has looked through all of one body's pairs to see that this is new.
                work.spend(20 + pairs() / (8 * moving.size()));
                return pairs.apply(first, second);
            }

            @Override
            public void pushContact(Contact contact) {}
        };
        EngineInternals.emptySolvers(world);
        // Sleep would stop any spin under two degrees a second.
        world.setAllowSleep(false);
        // The engine's own swept collision drops the rest of a step's motion, and stops 5 mm short.
        world.setContinuousPhysics(false);
        solverJoint = new SolverJoint(world, moving);
        ground = createBody(false, Vec.ZERO, 0);
    }

    public EngineBody createBody(boolean moves, Vec centre, double angle) {
        EngineBody body = new EngineBody(this, world, moves, centre, angle);
        if (moves) {
            moving.add(body);
            solverJoint.bodiesChanged();
        }
        noteJump();
        return body;
    }

    public void destroyBody(EngineBody body) {
        moving.remove(body);
        solverJoint.bodiesChanged();
        body.body.m_jointList = null;
        world.destroyBody(body.body);
        noteJump();
    }

    /** The shape gets no density: a body's mass is worked out in doubles and set apart. */
    public void addShape(EngineBody body, Shape shape, Object collider) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.userData = collider;
        tree.setOwner(body.body);
        body.body.createFixture(fixture);
        shapes++;
        work.spend(100);
        noteJump();
    }

    /** What was given with each shape that holds the point. */
    public List<Object> shapesAt(Vec point) {
        work.spend(shapes);
        List<Object> found = new ArrayList<>();
        for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
            for (Fixture fixture = body.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
                if (fixture.testPoint(rounded(point))) {
                    found.add(fixture.getUserData());
                }
            }
        }
        return found;
    }

    /** Reports what was given with each shape on a straight path, and where the path meets it. */
    public void raycast(Vec from, Vec to, BiConsumer<Object, Vec> hit) {
        world.raycast(
                (fixture, point, normal, fraction) -> {
                    hit.accept(fixture.getUserData(), new Vec(point.x, point.y));
                    return 1;
                },
                rounded(from),
                rounded(to));
    }

    static Vec2 rounded(Vec vec) {
        return new Vec2((float) vec.x(), (float) vec.y());
    }

    /** How many have been added. */
    public int shapes() {
        return shapes;
    }

    /** How many pairs of shapes are near each other. */
    public int pairs() {
        return world.getContactCount();
    }

    public List<EngineBody> moving() {
        return moving;
    }

    /** The head of the list of shapes that are near each other, with any that have just been added or placed. */
    public @Nullable Contact firstPair() {
        if (jumped) {
            world.getContactManager().findNewContacts();
        }
        work.spend(pairs() / 2);
        return world.getContactList();
    }

    /**
     * One step of the engine from the bodies' marked start: half a kick by gravity and the applied forces, then the
     * solver's impulses, then the move. To take it back, return the bodies to their start.
     */
    public void step(double seconds, Runnable solver) {
        solverJoint.prepare(seconds, solver);
        work.spend(10 + 10L * moving.size() + pairs());
        world.step((float) seconds, 1, 1);
    }

    /** Says that what touches what must be measured again. */
    public void noteJump() {
        jumped = true;
        jolted = true;
    }

    /** Says that the velocities may no longer agree with the links and contacts. */
    public void noteJolt() {
        jolted = true;
    }

    /** Whether {@link #noteJump} has been called since this last was. */
    public boolean takeJump() {
        firstPair();
        boolean was = jumped;
        jumped = false;
        return was;
    }

    /** Whether {@link #noteJolt} has been called since this last was. */
    public boolean takeJolt() {
        boolean was = jolted;
        jolted = false;
        return was;
    }
}
