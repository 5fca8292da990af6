package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.refusal.RefusedException;
import org.springframework.stereotype.Service;

/** Records the help that a student asks for. A page learns what it may then show from {@link StepProgress}. */
@Service
public class Help {
    private final ProgressTransaction transaction;
    private final StepRecordStore records;
    private final TaskStore tasks;

    Help(ProgressTransaction transaction, StepRecordStore records, TaskStore tasks) {
        this.transaction = transaction;
        this.records = records;
        this.tasks = tasks;
    }

    public void nextHint(Account student, StepRef stepRef, String taskId) {
        transaction.change(student, stepRef, entry -> {
            Task task = entry.visibleTask(taskId);
            int shown = entry.before().hints(task).size();
            if (shown == task.hints().size()) {
                throw new RefusedException("There are no more hints.");
            }
            tasks.addHint(entry.stamp(taskId), shown + 1);
        });
    }

    /** "Show me" for the scene: its unmet goals become assisted. */
    public void showSolution(Account student, StepRef stepRef) {
        transaction.change(student, stepRef, entry -> {
            StepProgress before = entry.before();
            if (before.held()) {
                throw new RefusedException("Lock in your prediction first.");
            }
            if (before.failuresUntilSolution() > 0
                    || stepRef.step()
                            .scene()
                            .flatMap(scene -> scene.solution(before.variant()))
                            .isEmpty()) {
                throw notYet();
            }
            records.markSolutionShown(entry.record(), entry.now());
            stepRef.step().tasks().stream()
                    .filter(task -> task.kind() == Task.Kind.GOAL && !before.done(task.id()))
                    .forEach(goal -> tasks.complete(entry.stamp(goal.id()), TaskCredit.ASSISTED, null));
        });
    }

    /** "Show me" for a question, which becomes assisted. */
    public void showAnswer(Account student, StepRef stepRef, String questionId) {
        transaction.change(student, stepRef, entry -> {
            Question question = Questions.unanswered(entry, questionId);
            if (question instanceof Prediction) {
                throw new RefusedException("Only the run can show how a prediction turns out.");
            }
            if (entry.before().failuresUntilAnswer(question) > 0) {
                throw notYet();
            }
            tasks.complete(entry.stamp(questionId), TaskCredit.ASSISTED, null);
        });
    }

    private static RefusedException notYet() {
        return new RefusedException("“Show me” unlocks after the last hint or three tries.");
    }
}
