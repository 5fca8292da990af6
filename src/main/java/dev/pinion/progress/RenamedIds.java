package dev.pinion.progress;

import dev.pinion.lesson.Step;
import java.util.HashMap;
import java.util.Map;

/** Leads from the ids of one revision to those that progress is stored under, which differ after a later rename. */
record RenamedIds(Map<ProgressKey, String> renamed) {
    static final RenamedIds SAME = new RenamedIds(Map.of());

    String step(Step step) {
        return renamed.getOrDefault(ProgressKey.ofStep(step.id()), step.id());
    }

    String task(Step step, String taskId) {
        return renamed.getOrDefault(ProgressKey.ofTask(step(step), taskId), taskId);
    }

    /** Takes rows by stored task id, and gives them by the ids of this step's tasks. */
    <T> Map<String, T> asSeenBy(Step step, Map<String, T> stored) {
        var seen = new HashMap<String, T>();
        step.tasks().forEach(task -> seen.compute(task.id(), (id, none) -> stored.get(task(step, id))));
        return seen;
    }
}
