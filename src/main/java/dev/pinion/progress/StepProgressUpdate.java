package dev.pinion.progress;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One change to a student's progress at a step, inside its transaction. {@code before} is the step as the change found it. */
final class StepProgressUpdate {
    final StepProgress before;
    final OffsetDateTime now;
    private final TaskStore tasks;
    private boolean goalDone;

    StepProgressUpdate(StepProgress before, OffsetDateTime now, TaskStore tasks) {
        this.before = before;
        this.now = now;
        this.tasks = tasks;
    }

    long recordId() {
        return before.stepRecord().id();
    }

    TaskStore.Stamp stamp(String taskId) {
        return new TaskStore.Stamp(
                recordId(), before.storedId(taskId), before.stepRef().revision().hash(), now);
    }

    /** A hidden task gets the same refusal as one that does not exist. */
    Task visibleTask(String taskId) {
        return before.stepRef()
                .step()
                .task(taskId)
                .filter(task -> before.visible(taskId))
                .orElseThrow(() -> new RefusedException("That task is not open to you yet."));
    }

    Question openQuestion(String questionId) {
        Question question = before.stepRef()
                .step()
                .question(visibleTask(questionId).id())
                .orElseThrow(() -> new RefusedException("A goal is met in the simulation, not answered."));
        if (before.done(questionId) || before.lockedPrediction(questionId).isPresent()) {
            throw new RefusedException("You have answered this already.");
        }
        return question;
    }

    /** For a goal that the student earned having seen its scene's solution. It may have been assisted until now. */
    void earnAfterHelp(Task goal, UUID run) {
        if (!before.done(goal.id())) {
            complete(goal, TaskCredit.EARNED, run);
        }
        tasks.earnAfterHelp(stamp(goal.id()), run);
        goalDone = true;
    }

    void complete(Task task, TaskCredit credit, @Nullable UUID run) {
        tasks.complete(stamp(task.id()), credit, run);
        goalDone |= task.kind() == Task.Kind.GOAL;
    }

    /** Whether this change has earned a goal or given one away. */
    boolean goalDone() {
        return goalDone;
    }
}
