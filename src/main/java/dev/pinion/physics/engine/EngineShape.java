package dev.pinion.physics.engine;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.shapes.Shape;

/** One of a body's shapes, as the broad phase has it on file. */
final class EngineShape {
    final EngineBody body;
    final Shape shape;
    final Object collider;

    /** The other shapes of the pairs that it {@linkplain NearPairs keeps track of}. */
    final List<EngineShape> partners = new ArrayList<>();

    /** Round it in its body's pose. */
    final AABB box = new AABB();

    int proxy;

    EngineShape(EngineBody body, Shape shape, Object collider) {
        this.body = body;
        this.shape = shape;
        this.collider = collider;
    }
}
