package dev.pinion.progress;

import java.util.Optional;

/** What progress is stored under, within a lesson: a step, or one of its tasks. */
public record Subject(String step, Optional<String> task) {
    public static Subject ofStep(String step) {
        return new Subject(step, Optional.empty());
    }

    public static Subject ofTask(String step, String task) {
        return new Subject(step, Optional.of(task));
    }
}
