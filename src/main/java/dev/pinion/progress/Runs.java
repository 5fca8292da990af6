package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.AttemptResult;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Stores what happens in a student's simulation. The verdicts are the server's own, so they are taken as given. */
@Service
public class Runs {
    private final ProgressTransaction transaction;
    private final StepRecordStore records;
    private final TaskStore tasks;
    private final AttemptStore attempts;

    Runs(ProgressTransaction transaction, StepRecordStore records, TaskStore tasks, AttemptStore attempts) {
        this.transaction = transaction;
        this.records = records;
        this.tasks = tasks;
        this.attempts = attempts;
    }

    /** No listener hears of this: it changes nothing that a page shows. */
    public void saveSettings(Account student, StepRef stepRef, Map<String, Setting> settings) {
        transaction.locked(student, now -> {
            StepRecord record = transaction.record(student, stepRef);
            records.saveSettings(record.id(), SavedSettings.encode(settings));
            transaction.countActivity(record, now);
            return record;
        });
    }

    /**
     * Stores the attempt, and earns each goal that it met and that is open to the student. Call it as a goal is met
     * and again as the run ends. It has passed if it earned a goal, or met one when none was left to earn.
     */
    public void record(Account student, StepRef stepRef, AttemptResult attempt) {
        transaction.change(student, stepRef, entry -> {
            StepProgress before = entry.before();
            if (attempt.recording().seed() != before.seed()) {
                throw new RefusedException("This run used other numbers than yours. Reload the page.");
            }
            List<Task> goals = before.visibleTasks().stream()
                    .filter(task -> task.kind() == Task.Kind.GOAL)
                    .toList();
            List<Task> earned = goals.stream()
                    .filter(goal -> attempt.met().contains(goal.id()) && !before.done(goal.id()))
                    .toList();
            earned.forEach(goal -> tasks.complete(entry.stamp(goal.id()), TaskCredit.EARNED, attempt.run()));

            // Meeting only the goals that were done already is no pass while another is still open.
            boolean passed = !earned.isEmpty()
                    || (!attempt.met().isEmpty() && goals.stream().allMatch(goal -> before.done(goal.id())));
            var row = new AttemptStore.Row(
                    attempt.run(), entry.revision(), attempt.recording().encode(), passed);
            attempts.save(entry.record(), row, entry.now());
            attempts.prune(entry.record());
        });
    }

    /** Sets a run's value, which may be NaN, beside a locked prediction, and completes it. The first value is final. */
    public void measure(Account student, StepRef stepRef, String predictionId, double measured) {
        transaction.change(student, stepRef, entry -> {
            if (entry.before().lockedPrediction(predictionId).isEmpty()) {
                throw new RefusedException("Lock in your prediction first.");
            }
            if (!entry.before().done(predictionId)) {
                tasks.addOutcome(entry.stamp(predictionId), measured);
                tasks.complete(entry.stamp(predictionId), TaskCredit.EARNED, null);
            }
        });
    }
}
