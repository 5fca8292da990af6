package dev.pinion.progress;

import dev.pinion.catalog.Place;
import dev.pinion.lesson.Prediction;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.school.Account;
import org.springframework.stereotype.Service;

/** Records the help that a student asks for. A page learns what it may then show from {@link StepProgress}. */
@Service
public class Help {
    private final Ledger ledger;
    private final VisitStore visits;
    private final TaskStore tasks;

    Help(Ledger ledger, VisitStore visits, TaskStore tasks) {
        this.ledger = ledger;
        this.visits = visits;
        this.tasks = tasks;
    }

    public void nextHint(Account student, Place place, String taskId) {
        ledger.change(student, place, entry -> {
            Task task = entry.visibleTask(taskId);
            int shown = entry.before().hints(task).size();
            if (shown == task.hints().size()) {
                throw new RefusedException("There are no more hints.");
            }
            tasks.addHint(entry.stamp(taskId), shown + 1);
        });
    }

    /** "Show me" for the scene: its unmet goals become assisted. */
    public void showSolution(Account student, Place place) {
        ledger.change(student, place, entry -> {
            StepProgress before = entry.before();
            if (before.held()) {
                throw new RefusedException("Lock in your prediction first.");
            }
            if (before.failuresUntilSolution() > 0
                    || place.step()
                            .scene()
                            .flatMap(scene -> scene.solution(before.variant()))
                            .isEmpty()) {
                throw notYet();
            }
            visits.markSolutionShown(entry.visit(), entry.now());
            place.step().tasks().stream()
                    .filter(task -> task.kind() == Task.Kind.GOAL && !before.done(task.id()))
                    .forEach(goal -> tasks.complete(entry.stamp(goal.id()), Credit.ASSISTED, null));
        });
    }

    /** "Show me" for a question, which becomes assisted. */
    public void showAnswer(Account student, Place place, String questionId) {
        ledger.change(student, place, entry -> {
            Question question = Questions.unanswered(entry, questionId);
            if (question instanceof Prediction) {
                throw new RefusedException("Only the run can show how a prediction turns out.");
            }
            if (entry.before().failuresUntilAnswer(question) > 0) {
                throw notYet();
            }
            tasks.complete(entry.stamp(questionId), Credit.ASSISTED, null);
        });
    }

    private static RefusedException notYet() {
        return new RefusedException("“Show me” unlocks after the last hint or three tries.");
    }
}
