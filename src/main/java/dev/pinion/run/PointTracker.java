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
            var measured = new DataPoint(x.getAsDouble(), y.getAsDouble());
            point = Double.isFinite(measured.x()) && Double.isFinite(measured.y()) ? measured : null;
        }
    }

    Optional<DataPoint> point() {
        return Optional.ofNullable(point);
    }
}
