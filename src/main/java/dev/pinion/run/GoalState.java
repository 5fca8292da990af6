package dev.pinion.run;

import java.util.OptionalInt;
import java.util.Set;

/**
 * How a goal stands in one run. Meeting it is final for the run; whether it is earned may still depend on trials.
 *
 * @param progress from 0 to 1, through the time for which the condition must hold
 * @param ruledOut true once this run can no longer meet it
 * @param wrongFormulas the labels of the formulas but for which this run would have met it
 */
public record GoalState(
        String id, double progress, boolean ruledOut, OptionalInt metAtTick, Set<String> wrongFormulas) {
    static GoalState atStart(String id) {
        return new GoalState(id, 0, false, OptionalInt.empty(), Set.of());
    }

    /** Whether it differs from the other in its progress at most. */
    boolean standsAs(GoalState other) {
        return ruledOut == other.ruledOut && met() == other.met() && wrongFormulas.equals(other.wrongFormulas);
    }

    public boolean met() {
        return metAtTick.isPresent();
    }
}
