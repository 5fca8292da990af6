package dev.pinion.run;

import dev.pinion.formula.Scope;
import dev.pinion.formula.Truth;
import dev.pinion.scene.ControlValues;
import dev.pinion.scene.Goal;
import dev.pinion.scene.SceneOptions;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleSupplier;

/** Follows one goal through a run. */
final class GoalTracker {
    private final Goal goal;
    private final DoubleSupplier when;
    private final DoubleSupplier unless;
    private final int ticksToHold;
    private final ControlValues controls;

    /** Ends of ticks in a row at which the condition was true. Holding for n ticks takes n + 1 of them. */
    private int streak;

    /** The same, counting also the ticks at which only a formula's {@code .correct} was false. */
    private int streakButForFormulas;

    private Set<String> wrongFormulas = Set.of();
    private boolean ruledOut;
    private OptionalInt metAtTick = OptionalInt.empty();

    GoalTracker(Goal goal, Scope setup, Scope running, ControlValues controls) {
        this.controls = controls;
        this.goal = goal;
        this.when = goal.when().compile(running);
        this.unless = goal.unless() == null ? () -> 0 : goal.unless().compile(running);
        this.ticksToHold = SceneOptions.ticks(goal.hold().value(setup));
    }

    /** Returns whether its {@link #state} has changed. */
    boolean update(int tick, boolean touched) {
        if (metAtTick.isPresent() || ruledOut) {
            return false;
        }
        int streakBefore = streak;
        Set<String> wrongBefore = wrongFormulas;
        ruledOut = Truth.holds(unless) || (touched && goal.handsOff());
        streak = !ruledOut && Truth.holds(when) ? streak + 1 : 0;
        if (streak > ticksToHold) {
            metAtTick = OptionalInt.of(tick);
        } else if (wrongFormulas.isEmpty() && !ruledOut) {
            Set<String> wrong = streak > 0 ? Set.of() : controls.wrongFormulasBehind(when);
            streakButForFormulas = streak > 0 || !wrong.isEmpty() ? streakButForFormulas + 1 : 0;
            wrongFormulas = streakButForFormulas > ticksToHold ? wrong : Set.of();
        }
        return ruledOut || streak != streakBefore || !wrongFormulas.equals(wrongBefore);
    }

    boolean conditionHolds() {
        return Truth.holds(when);
    }

    GoalState state() {
        return new GoalState(goal.id(), streak / (ticksToHold + 1.0), ruledOut, metAtTick, wrongFormulas);
    }
}
