package dev.pinion.physics.contact;

import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.EngineWorld;
import org.jbox2d.collision.shapes.Shape;

/** One convex shape, or one piece of a curve, on an engine body. */
public abstract sealed class Collider permits Disc, ConvexPolygon, CurvePiece {
    public final EngineBody body;

    /** The part that it belongs to. */
    public final Object owner;

    Collider(EngineBody body, Object owner) {
        this.body = body;
        this.owner = owner;
    }

    /** Files it with the engine, which from then on reports the shapes that come near it. */
    public final void addTo(EngineWorld world) {
        body.turningRadius = Math.max(body.turningRadius, turningRadius());
        world.addShape(body, shape(), this);
    }

    /** Half of its least width: how far into it something can get before the nearest way out is the far side. */
    abstract double depth();

    /** See {@link EngineBody#turningRadius}. */
    abstract double turningRadius();

    abstract Shape shape();
}
