package dev.pinion.run;

import dev.pinion.formula.Truth;
import dev.pinion.scene.DataPoint;
import dev.pinion.scene.Experiment;
import dev.pinion.scene.SceneScope;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Measures the point that one run adds to its scene's experiment. */
final class PointTracker {

    /** What the solver leaves of a value that is really zero. */
    private static final double NOISE = 1e-9;

    private final DoubleSupplier x;
    private final DoubleSupplier y;
    private final DoubleSupplier when;
    private @Nullable DataPoint point;

    PointTracker(Experiment experiment, SceneScope running) {
        x = experiment.x().value().compile(running);
        y = experiment.y().value().compile(running);
        when = experiment.when().compile(running);
    }

    /** Call at the end of each tick. */
    void update() {
        if (point == null && Truth.holds(when)) {
            var measured = new DataPoint(read(x), read(y));
            point = Double.isFinite(measured.x()) && Double.isFinite(measured.y()) ? measured : null;
        }
    }

    private static double read(DoubleSupplier axis) {
        double value = axis.getAsDouble();
        return Math.abs(value) < NOISE ? 0 : value;
    }

    Optional<DataPoint> point() {
        return Optional.ofNullable(point);
    }
}
