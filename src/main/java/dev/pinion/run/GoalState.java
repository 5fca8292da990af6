package dev.pinion.run;

import java.util.OptionalInt;

/**
 * How a goal stands in one run. Meeting it is final for the run; whether it is earned may still depend on trials.
 *
 * @param progress from 0 to 1, through the time for which the condition must hold
 * @param ruledOut true once this run can no longer meet it
 */
public record GoalState(String id, double progress, boolean ruledOut, OptionalInt metAtTick) {
    public boolean met() {
        return metAtTick.isPresent();
    }
}
