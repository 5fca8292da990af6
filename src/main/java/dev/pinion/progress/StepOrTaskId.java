package dev.pinion.progress;

import java.util.Optional;

/** What progress is stored under, within a lesson: a step, or one of its tasks. */
public record StepOrTaskId(String step, Optional<String> task) {
    public static StepOrTaskId ofStep(String step) {
        return new StepOrTaskId(step, Optional.empty());
    }

    public static StepOrTaskId ofTask(String step, String task) {
        return new StepOrTaskId(step, Optional.of(task));
    }

    /** The task's id, or else the step's. */
    public String id() {
        return task.orElse(step);
    }

    /** Another step, or another task of the same step. */
    public StepOrTaskId withId(String other) {
        return task.isPresent() ? ofTask(step, other) : ofStep(other);
    }
}
