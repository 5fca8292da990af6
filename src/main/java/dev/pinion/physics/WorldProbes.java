package dev.pinion.physics;

import dev.pinion.scene.Probes;
import dev.pinion.scene.SceneOptions;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/** Lets expressions measure a running world. */
record WorldProbes(WorldContext context) implements Probes {
    @Override
    public DoubleSupplier time() {
        // A division, so that whole seconds are exact.
        return () -> (double) context.substepsDone / (SceneOptions.TICKS_PER_SECOND * context.substeps);
    }

    @Override
    public DoubleSupplier property(String part, String property) {
        return context.find(part, RunningPart.class).property(property);
    }

    @Override
    public DoubleSupplier total(String quantity) {
        List<SpringLink> springs = context.all(SpringLink.class);
        return switch (quantity) {
            case "px" -> () -> sum(body -> body.mass() * body.velocity().x());
            case "py" -> () -> sum(body -> body.mass() * body.velocity().y());
            case "angular" -> () -> sum(RigidBody::angularMomentum);
            default ->
                () -> sum(RigidBody::energy)
                        + springs.stream().mapToDouble(SpringLink::energy).sum();
        };
    }

    @Override
    public DoubleSupplier touching(String first, String second) {
        return context.contactTracker.watch(
                context.find(first, RunningPart.class), context.find(second, RunningPart.class));
    }

    private double sum(ToDoubleFunction<RigidBody> quantity) {
        double sum = 0;
        for (RigidBody body : context.bodies) {
            sum += body.fixed ? 0 : quantity.applyAsDouble(body);
        }
        return sum;
    }
}
