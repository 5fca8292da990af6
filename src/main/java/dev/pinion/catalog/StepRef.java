package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One step of one revision. A page or a run holds on to its place, so that an edit does not change it midway. */
public record StepRef(Revision revision, Step step) {
    public Lesson lesson() {
        return revision.lesson();
    }

    /** From 1. */
    public int number() {
        return lesson().steps().indexOf(step) + 1;
    }

    public Optional<Step> previous() {
        return number() > 1 ? Optional.of(lesson().steps().get(number() - 2)) : Optional.empty();
    }

    public Optional<Step> next() {
        return lesson().steps().stream().skip(number()).findFirst();
    }

    /** A record's own would go through the whole lesson. */
    @Override
    public int hashCode() {
        return Objects.hash(revision.hash(), step.id());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StepRef that && revision.equals(that.revision) && step.equals(that.step);
    }

    public boolean is(String lessonId, String stepId) {
        return lesson().id().equals(lessonId) && step.id().equals(stepId);
    }

    /** This step, another of its revision, and those between them, in the lesson's order. */
    public List<StepRef> through(StepRef other) {
        return revision.stepRefs().subList(Math.min(number(), other.number()) - 1, Math.max(number(), other.number()));
    }
}
