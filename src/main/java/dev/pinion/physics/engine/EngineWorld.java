package dev.pinion.physics.engine;

import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.RayCastOutput;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * Bodies, with their shapes in JBox2D's broad phase. JBox2D's {@code World} is not used: it takes 750 KB to make, and its
 * step spends a fifth of a small scene's time on islands and timers that Pinion's solver has no use for.
 */
public final class EngineWorld {
    static {
        // The engine's assertions reject states that it handles well; with or without -ea a run must be the same.
        EngineWorld.class.getClassLoader().setPackageAssertionStatus("org.jbox2d", false);
    }

    public final Vec gravity;

    /** What a link to the world holds on to. */
    public final EngineBody ground;

    public final WorkMeter work;

    private final List<EngineBody> bodies = new ArrayList<>();
    private final List<EngineBody> moving = new ArrayList<>();
    private final BroadPhase broadPhase;
    private final NearPairs pairs;

    // The engine's types are mutable, so these serve for every shape.
    private final AABB swept = new AABB();
    private final Vec2 displacement = new Vec2();

    private int shapes;
    private boolean jumped = true;
    private boolean jolted = true;

    /** The function makes the pair for two shapes that have come near each other, from what was given with each. */
    public EngineWorld(Vec gravity, BiFunction<Object, Object, NearPair> pairFactory, WorkMeter work) {
        this.work = work;
        this.gravity = gravity;
        broadPhase = new BroadPhase(new BroadPhaseTree(work));
        pairs = new NearPairs(broadPhase, pairFactory, moving, work);
        ground = createBody(false, Vec.ZERO, 0);
    }

    public EngineBody createBody(boolean moves, Vec centre, double angle) {
        EngineBody body = new EngineBody(this, moves, centre, angle);
        bodies.add(body);
        if (moves) {
            moving.add(body);
        }
        noteJump();
        return body;
    }

    public void destroyBody(EngineBody body) {
        bodies.remove(body);
        moving.remove(body);
        pairs.removeThoseOf(body);
        body.shapes.reversed().forEach(shape -> broadPhase.destroyProxy(shape.proxy));
        body.shapes.clear();
        noteJump();
    }

    public void addShape(EngineBody body, Shape shape, Object collider) {
        var added = new EngineShape(body, shape, collider);
        shape.computeAABB(added.box, body.pose, 0);
        added.proxy = broadPhase.createProxy(added.box, added);
        body.shapes.add(added);
        shapes++;
        work.spend(100);
        noteJump();
    }

    /** What was given with each shape that holds the point, newest first. */
    public List<Object> shapesAt(Vec point) {
        work.spend(shapes);
        Vec2 rounded = rounded(point);
        return bodies.reversed().stream()
                .flatMap(body -> body.shapes.reversed().stream())
                .filter(filed -> filed.shape.testPoint(filed.body.pose, rounded))
                .map(filed -> filed.collider)
                .toList();
    }

    /** Reports what was given with each shape on a straight path, and where the path meets it. */
    public void raycast(Vec from, Vec to, BiConsumer<Object, Vec> hit) {
        var ray = new RayCastInput();
        ray.p1.set(rounded(from));
        ray.p2.set(rounded(to));
        ray.maxFraction = 1;
        var met = new RayCastOutput();
        broadPhase.raycast(
                (path, proxy) -> {
                    var filed = (EngineShape) broadPhase.getUserData(proxy);
                    if (filed.shape.raycast(met, path, filed.body.pose, 0)) {
                        Vec2 at = ray.p1.mul(1 - met.fraction).addLocal(ray.p2.mul(met.fraction));
                        hit.accept(filed.collider, new Vec(at.x, at.y));
                    }
                    return 1;
                },
                ray);
    }

    private static Vec2 rounded(Vec vec) {
        return new Vec2((float) vec.x(), (float) vec.y());
    }

    /** How many have been added. */
    public int shapes() {
        return shapes;
    }

    /** How many pairs of shapes are near each other. */
    public int pairs() {
        return pairs.count();
    }

    public List<EngineBody> moving() {
        return moving;
    }

    /** The head of the list of shapes that are near each other, with any that have just been added or placed. */
    public @Nullable NearPair firstPair() {
        if (jumped) {
            pairs.addNew();
        }
        work.spend(pairs() / 2);
        return pairs.newest();
    }

    /**
     * From the bodies' marked start: half a kick by gravity and the applied forces, then the solver's impulses, then the
     * move. To take it back, return the bodies to their start.
     */
    public void step(double seconds, Runnable solver) {
        work.spend(10 + 10L * moving.size() + pairs());
        if (moving.isEmpty()) {
            return;
        }
        pairs.addNew();
        pairs.removeParted();
        for (EngineBody body : moving) {
            body.kickByHalf(gravity, (float) seconds);
        }
        solver.run();
        for (int i = moving.size() - 1; i >= 0; i--) {
            move(moving.get(i), seconds);
        }
        pairs.addNew();
    }

    /** Files each shape under a box that holds it at both ends of the move. */
    private void move(EngineBody body, double seconds) {
        // Mostly it starts where the last step left it, and its boxes still stand.
        boolean tookBack = body.poseAt(body.start.x, body.start.y, body.start.angle);
        if (tookBack) {
            body.shapes.forEach(filed -> filed.shape.computeAABB(filed.box, body.pose, 0));
        }
        displacement.set(body.pose.p);
        body.drift(seconds);
        if (body.poseAt(body.x, body.y, body.angle) || tookBack) {
            displacement.set(body.pose.p.x - displacement.x, body.pose.p.y - displacement.y);
            for (int i = body.shapes.size() - 1; i >= 0; i--) {
                EngineShape filed = body.shapes.get(i);
                swept.set(filed.box);
                filed.shape.computeAABB(filed.box, body.pose, 0);
                swept.combine(filed.box);
                broadPhase.moveProxy(filed.proxy, swept, displacement);
            }
        }
    }

    /** For a body that has been put in a new place. */
    void refile(EngineBody body) {
        displacement.setZero();
        for (EngineShape filed : body.shapes.reversed()) {
            filed.shape.computeAABB(filed.box, body.pose, 0);
            broadPhase.moveProxy(filed.proxy, filed.box, displacement);
        }
        pairs.addNew();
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
