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
    public boolean met() {
        return metAtTick.isPresent();
    }
}
