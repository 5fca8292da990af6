package dev.pinion.run;

import dev.pinion.formula.Scope;
import dev.pinion.formula.Truth;
import dev.pinion.scene.Goal;
import dev.pinion.scene.SceneOptions;
import java.util.OptionalInt;
import java.util.function.DoubleSupplier;

/** Follows one goal through a run. */
final class GoalTracker {
    private final Goal goal;
    private final DoubleSupplier when;
    private final DoubleSupplier unless;
    private final int ticksToHold;

    /** Ends of ticks in a row at which the condition was true. Holding for n ticks takes n + 1 of them. */
    private int streak;

    private boolean ruledOut;
    private OptionalInt metAtTick = OptionalInt.empty();

    GoalTracker(Goal goal, Scope setup, Scope running) {
        this.goal = goal;
        this.when = goal.when().compile(running);
        this.unless = goal.unless() == null ? () -> 0 : goal.unless().compile(running);
        this.ticksToHold = SceneOptions.ticks(goal.hold().value(setup));
    }

    void update(int tick, boolean touched) {
        if (metAtTick.isPresent() || ruledOut) {
            return;
        }
        ruledOut = Truth.holds(unless) || (touched && goal.handsOff());
        streak = !ruledOut && Truth.holds(when) ? streak + 1 : 0;
        if (streak > ticksToHold) {
            metAtTick = OptionalInt.of(tick);
        }
    }

    boolean conditionHolds() {
        return Truth.holds(when);
    }

    GoalState state() {
        return new GoalState(goal.id(), streak / (ticksToHold + 1.0), ruledOut, metAtTick);
    }
}
