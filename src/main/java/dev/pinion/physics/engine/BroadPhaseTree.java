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
    public int createProxy(AABB box, Object owner) {
        return tree.createProxy(withOwnMargin(box), owner);
    }

    @Override
    public void destroyProxy(int proxy) {
        tree.destroyProxy(proxy);
    }

    @Override
    public Object getUserData(int proxy) {
        return tree.getUserData(proxy);
    }

    @Override
    public AABB getFatAABB(int proxy) {
        return tree.getFatAABB(proxy);
    }

    @Override
    public void query(TreeCallback callback, AABB box) {
        tree.query(callback, box);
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

    /** The tree adds a margin that cannot be set, so the difference is taken off first. */
    private AABB withOwnMargin(AABB box) {
        float excess = Settings.aabbExtension - MARGIN;
        shrunk.lowerBound.set(box.lowerBound.x + excess, box.lowerBound.y + excess);
        shrunk.upperBound.set(box.upperBound.x - excess, box.upperBound.y - excess);
        return shrunk;
    }
}
