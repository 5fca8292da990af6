package dev.pinion.progress;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Leads from the ids of one revision to those that progress is stored under, which differ after a later rename. */
record RenamedIds(Map<StepOrTaskId, String> renamed) {
    static final RenamedIds SAME = new RenamedIds(Map.of());

    String step(Step step) {
        return step(step.id());
    }

    /** A task and its step. */
    StepOrTaskId of(StepOrTaskId task) {
        var inStoredStep = StepOrTaskId.ofTask(step(task.step()), task.id());
        return inStoredStep.withId(renamed.getOrDefault(inStoredStep, task.id()));
    }

    String task(Step step, String taskId) {
        return of(StepOrTaskId.ofTask(step.id(), taskId)).id();
    }

    /** The step whose progress is stored under this id. One that was renamed to it comes before one that merely had it. */
    Optional<Step> findStep(Lesson lesson, String storedId) {
        return lesson.steps().stream()
                .filter(step -> step(step).equals(storedId))
                .min(Comparator.comparing(step -> step.id().equals(storedId)));
    }

    /** As {@link #findStep}, for a task of the step. */
    Optional<Task> findTask(Step step, String storedId) {
        return step.tasks().stream()
                .filter(task -> task(step, task.id()).equals(storedId))
                .min(Comparator.comparing(task -> task.id().equals(storedId)));
    }

    /** Takes rows by stored task id, and gives them by the ids of this step's tasks. */
    <T> Map<String, T> asSeenBy(Step step, Map<String, T> stored) {
        var seen = new HashMap<String, T>();
        step.tasks().forEach(task -> seen.compute(task.id(), (id, none) -> stored.get(task(step, id))));
        return seen;
    }

    private String step(String id) {
        return renamed.getOrDefault(StepOrTaskId.ofStep(id), id);
    }
}
