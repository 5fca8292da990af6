package dev.pinion.physics.engine;

import dev.pinion.geometry.Vec;
import java.util.List;
import org.jbox2d.common.Vec2;

/** Between Pinion's immutable doubles and the engine's mutable floats. */
public final class VectorConversion {
    private VectorConversion() {}

    public static Vec2 of(Vec vec) {
        return new Vec2((float) vec.x(), (float) vec.y());
    }

    public static Vec toVec(Vec2 vec) {
        return new Vec(vec.x, vec.y);
    }

    static Vec2[] of(List<Vec> points) {
        return points.stream().map(VectorConversion::of).toArray(Vec2[]::new);
    }
}
