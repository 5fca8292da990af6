package dev.pinion.progress;

import java.util.Optional;

/** What progress is stored under, within a lesson: a step, or one of its tasks. */
public record ProgressKey(String step, Optional<String> task) {
    public static ProgressKey ofStep(String step) {
        return new ProgressKey(step, Optional.empty());
    }

    public static ProgressKey ofTask(String step, String task) {
        return new ProgressKey(step, Optional.of(task));
    }
}
