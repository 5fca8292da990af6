package dev.pinion.physics;

import dev.pinion.physics.joint.DistanceJoint;
import dev.pinion.scene.part.LinkEnds;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.SourceException;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A rod keeps its anchors at a fixed distance, and a rope within it. Neither has mass, and nothing hits them. */
final class RodLink extends Link {
    /** Metres. Between anchors that coincide there is no direction to push in; a hinge is what is meant. */
    private static final double SHORTEST = 1e-3;

    private final double length;
    private final boolean rope;

    RodLink(Part part, LinkEnds ends, @Nullable Quantity length, boolean rope, WorldContext context) {
        super(part, ends, context);
        anchor(Pair.values(ends.anchors(), context.setup));
        this.length = length == null ? span() : length.value(context.setup);
        this.rope = rope;
        if (rope && this.length < SHORTEST) {
            throw new SourceException(
                    part.position(), name() + " has no length; give it a 'length', or 'anchors' that are apart");
        }
        context.linkGraph.add(this);
    }

    @Override
    public void attach() {
        join(
                length < SHORTEST
                        ? hinge(from, to).colliding()
                        : new DistanceJoint(this, from.onEngineBody(), to.onEngineBody(), length, rope));
    }

    private double span() {
        return from.point().distance(to.point());
    }

    @Override
    DoubleSupplier property(String name) {
        return switch (name) {
            case "length" -> () -> length;
            case "slack" -> () -> Math.max(length - span(), 0);
            default -> super.property(name);
        };
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(rope ? drawing.with("length", length) : drawing);
    }
}
