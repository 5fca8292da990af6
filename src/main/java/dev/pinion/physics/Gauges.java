package dev.pinion.physics;

import dev.pinion.scene.Conditions;
import dev.pinion.scene.Instruments;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/** Lets expressions measure a running world. */
record Gauges(Rig rig) implements Instruments {
    @Override
    public DoubleSupplier time() {
        // A division, so that whole seconds are exact.
        return () -> (double) rig.stepsDone / (Conditions.TICKS_PER_SECOND * rig.substeps);
    }

    @Override
    public DoubleSupplier property(String part, String property) {
        return rig.find(part, Mechanism.class).property(property);
    }

    @Override
    public DoubleSupplier total(String quantity) {
        List<SpringLink> springs = rig.all(SpringLink.class);
        return switch (quantity) {
            case "px" -> () -> sum(solid -> solid.mass() * solid.velocity().x());
            case "py" -> () -> sum(solid -> solid.mass() * solid.velocity().y());
            case "angular" -> () -> sum(Solid::angularMomentum);
            default ->
                () -> sum(Solid::energy)
                        + springs.stream().mapToDouble(SpringLink::energy).sum();
        };
    }

    @Override
    public DoubleSupplier touching(String first, String second) {
        return rig.touches.watch(rig.find(first, Mechanism.class), rig.find(second, Mechanism.class));
    }

    private double sum(ToDoubleFunction<Solid> quantity) {
        double sum = 0;
        for (Solid solid : rig.solids) {
            sum += solid.fixed ? 0 : quantity.applyAsDouble(solid);
        }
        return sum;
    }
}
