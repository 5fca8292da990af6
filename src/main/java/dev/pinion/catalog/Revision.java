package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import java.util.List;
import java.util.Optional;

/** A lesson exactly as it was when it was stored, named by the hash of its text and images. */
public record Revision(String hash, Lesson lesson) {
    public Optional<StepRef> stepRef(String stepId) {
        return lesson.step(stepId).map(step -> new StepRef(this, step));
    }

    public List<StepRef> stepRefs() {
        return lesson.steps().stream().map(step -> new StepRef(this, step)).toList();
    }
}
