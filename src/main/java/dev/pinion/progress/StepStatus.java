package dev.pinion.progress;

import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import java.util.Map;

/** Where a student stands with one step. */
public enum StepStatus {
    /** Strict gating, and an earlier step is not complete. */
    LOCKED,
    OPEN,
    DONE,
    /** Complete, with at least one required task assisted. */
    ASSISTED,
    /** Not done, but a teacher has let the student off. */
    EXCUSED,
    /** Not done, but a release added it after the student had finished the lesson. */
    EXTRA;

    public boolean complete() {
        return this == DONE || this == ASSISTED || waived();
    }

    /** Whether the student may go on, and finish the lesson, without doing it. */
    public boolean waived() {
        return this == EXCUSED || this == EXTRA;
    }

    /** Takes account of the step's stored mark, {@code extra}, which matters only until it is done. */
    public StepStatus orExtra(boolean extra) {
        return extra && this == OPEN ? EXTRA : this;
    }

    /**
     * The state of a step that is not locked. Its stored mark, {@code completed}, outlasts an edit that adds a task;
     * counting the tasks that are {@code done} covers an edit that removes one.
     */
    public static StepStatus of(Step step, Map<String, TaskCredit> done, boolean completed, boolean excused) {
        boolean anyRequired = false;
        boolean allDone = true;
        boolean assisted = false;
        for (Task task : step.tasks()) {
            if (!task.optional()) {
                TaskCredit credit = done.get(task.id());
                anyRequired = true;
                allDone &= credit != null;
                assisted |= credit == TaskCredit.ASSISTED;
            }
        }
        if (!completed && !(anyRequired && allDone)) {
            return excused ? EXCUSED : OPEN;
        }
        return assisted ? ASSISTED : DONE;
    }
}
