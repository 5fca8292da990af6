package dev.pinion.run;

import dev.pinion.scene.DataPoint;
import dev.pinion.source.Diagnostic;
import java.util.List;
import java.util.Optional;

/** How a run stands at the end of one tick. Goals and readouts are numbered in the scene's order. */
public sealed interface TickState permits RunningScene, TickSnapshot {
    int tick();

    boolean ended();

    /** Why the run could not start or go on, and the place in the lesson that it concerns. */
    Optional<Diagnostic> fault();

    /** Odd things that did not stop the run, oldest first. */
    List<Diagnostic> warnings();

    List<GoalState> goals();

    /** Whether a goal that has been met has its {@code when} true now. */
    boolean stillHolds(int goal);

    /** The point for the scene's experiment, once its moment has come. */
    Optional<DataPoint> point();

    /** NaN if the run could not be built. */
    double readout(int index);

    /** Writes every part's channels, in order; {@code detail} adds those that only overlays need. */
    void sample(float[] values, boolean detail);

    /** Every number that says where the bodies are and how they move. */
    double[] motion();
}
