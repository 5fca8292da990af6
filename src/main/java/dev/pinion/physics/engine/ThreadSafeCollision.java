package dev.pinion.physics.engine;

import org.jbox2d.collision.Collision;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Transform;
import org.jbox2d.pooling.IWorldPool;

/** These two methods use static scratch vectors, so worlds on different threads would spoil each other's contacts. */
final class ThreadSafeCollision extends Collision {
    private static final Object CIRCLE_SCRATCH = new Object();
    private static final Object POLYGON_SCRATCH = new Object();

    ThreadSafeCollision(IWorldPool pool) {
        super(pool);
    }

    @Override
    public void collideEdgeAndCircle(
            Manifold manifold, EdgeShape edge, Transform edgeAt, CircleShape circle, Transform circleAt) {
        synchronized (CIRCLE_SCRATCH) {
            super.collideEdgeAndCircle(manifold, edge, edgeAt, circle, circleAt);
        }
    }

    @Override
    public void collideEdgeAndPolygon(
            Manifold manifold, EdgeShape edge, Transform edgeAt, PolygonShape polygon, Transform polygonAt) {
        synchronized (POLYGON_SCRATCH) {
            super.collideEdgeAndPolygon(manifold, edge, edgeAt, polygon, polygonAt);
        }
    }
}
