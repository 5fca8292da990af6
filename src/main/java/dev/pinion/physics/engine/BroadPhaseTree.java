package dev.pinion.physics.engine;

import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;

/**
 * The engine's tree gives each shape a box with room to move in, but has its test for "still inside" the wrong way
 * round. So it files every moving shape anew, and looks for its neighbours again, at every step.
 */
final class BroadPhaseTree implements BroadPhaseStrategy {
    /** Metres of room. The engine's own 0.1 has a small ball tested against a dozen segments of a fine curve. */
    private static final float MARGIN = 0.02f;

    private final DynamicTree tree = new DynamicTree();
    private final AABB shrunk = new AABB();
    private final WorkMeter work;

    /** The engine asks for a shape's neighbours with the box that it has just fetched. */
    private int lastFetched;

    /** The engine lists all the neighbours that it finds, and only then makes pairs of them. */
    private int neighbours;

    BroadPhaseTree(WorkMeter work) {
        this.work = work;
    }

    @Override
    public boolean moveProxy(int proxy, AABB swept, Vec2 displacement) {
        AABB room = tree.getFatAABB(proxy);
        boolean inside = room.lowerBound.x <= swept.lowerBound.x
                && room.lowerBound.y <= swept.lowerBound.y
                && swept.upperBound.x <= room.upperBound.x
                && swept.upperBound.y <= room.upperBound.y;
        if (inside) {
            return false;
        }
        // By the same fault, the tree would not move a shape that has outgrown its box on every side.
        room.lowerBound.x = Float.NEGATIVE_INFINITY;
        return tree.moveProxy(proxy, withOwnMargin(swept), displacement);
    }

    @Override
    public int createProxy(AABB box, Object shape) {
        return tree.createProxy(withOwnMargin(box), shape);
    }

    @Override
    public void destroyProxy(int proxy) {
        tree.destroyProxy(proxy);
    }

    @Override
    public Object getUserData(int proxy) {
        neighbours = 0;
        return tree.getUserData(proxy);
    }

    @Override
    public AABB getFatAABB(int proxy) {
        lastFetched = proxy;
        return tree.getFatAABB(proxy);
    }

    /** Shapes of one body, or of two fixed ones, never make a pair. A tangled curve has millions of such neighbours. */
    @Override
    public void query(TreeCallback callback, AABB box) {
        EngineBody asking = bodyOf(lastFetched);
        work.spend(10);
        tree.query(
                proxy -> {
                    work.spend(2);
                    EngineBody found = bodyOf(proxy);
                    if (found == asking || !(found.moves() || asking.moves())) {
                        return true;
                    }
                    // A pair is listed from both of its ends, and again for each time that one has moved.
                    work.holdPairs(++neighbours / 8);
                    return callback.treeCallback(proxy);
                },
                box);
    }

    @Override
    public void raycast(TreeRayCastCallback callback, RayCastInput ray) {
        tree.raycast(callback, ray);
    }

    @Override
    public int computeHeight() {
        return tree.computeHeight();
    }

    @Override
    public int getHeight() {
        return tree.getHeight();
    }

    @Override
    public int getMaxBalance() {
        return tree.getMaxBalance();
    }

    @Override
    public float getAreaRatio() {
        return tree.getAreaRatio();
    }

    @Override
    public int getInsertionCount() {
        return tree.getInsertionCount();
    }

    @Override
    public void drawTree(DebugDraw draw) {
        tree.drawTree(draw);
    }

    private EngineBody bodyOf(int proxy) {
        return ((EngineShape) tree.getUserData(proxy)).body;
    }

    /** The tree adds a margin that cannot be set, so the difference is taken off first. */
    private AABB withOwnMargin(AABB box) {
        float excess = Settings.aabbExtension - MARGIN;
        shrunk.lowerBound.set(box.lowerBound.x + excess, box.lowerBound.y + excess);
        shrunk.upperBound.set(box.upperBound.x - excess, box.upperBound.y - excess);
        return shrunk;
    }
}
