package dev.pinion.physics;

import dev.pinion.scene.Probes;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/** Lets expressions measure a running world. */
record WorldProbes(WorldContext context) implements Probes {
    @Override
    public DoubleSupplier time() {
        return context.clock::seconds;
    }

    @Override
    public DoubleSupplier property(String part, String property) {
        return context.find(part, RunningPart.class).property(property);
    }

    @Override
    public DoubleSupplier total(String quantity) {
        List<SpringLink> springs = context.all(SpringLink.class);
        List<PulleyLink> pulleys = context.all(PulleyLink.class);
        return switch (quantity) {
            case "px" -> () -> sum(body -> body.mass() * body.velocity().x());
            case "py" -> () -> sum(body -> body.mass() * body.velocity().y());
            case "angular" ->
                () -> sum(RigidBody::angularMomentum)
                        + pulleys.stream()
                                .mapToDouble(PulleyLink::angularMomentum)
                                .sum();
            default ->
                () -> sum(RigidBody::energy)
                        + springs.stream().mapToDouble(SpringLink::energy).sum()
                        + pulleys.stream().mapToDouble(PulleyLink::energy).sum();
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
