package dev.pinion.progress;

import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.AttemptResult;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What an attempt at a scene does to a student's progress. Its verdicts are the server's own, so they are taken as given. */
final class AttemptRules {
    private final StepRecordStore records;
    private final TaskStore tasks;
    private final AttemptStore attempts;

    AttemptRules(JdbcClient jdbc) {
        records = new StepRecordStore(jdbc);
        tasks = new TaskStore(jdbc);
        attempts = new AttemptStore(jdbc);
    }

    /** An attempt has passed if it earned a goal, or met one when none was left to earn. */
    void record(StepProgressUpdate change, AttemptResult attempt) {
        StepProgress before = change.before;
        long seed = attempt.recording().seed();
        boolean onPreviousSeed = seed != before.seed();
        if (onPreviousSeed && !Long.valueOf(seed).equals(before.stepRecord().previousSeed())) {
            throw new RefusedException("This run used other numbers than yours. Reload the page.");
        }
        List<Task> goals = before.stepRef().step().tasks().stream()
                .filter(task -> task.kind() == Task.Kind.GOAL)
                .toList();
        List<Task> earned = goals.stream()
                .filter(goal -> (onPreviousSeed ? !before.done(goal.id()) : before.canEarn(goal))
                        && counts(goal, attempt, before))
                .toList();
        for (Task goal : earned) {
            if (onPreviousSeed || before.solutionShown() || before.done(goal.id())) {
                change.earnAfterHelp(goal, attempt.id());
            } else {
                change.complete(goal, TaskCredit.EARNED, attempt.id());
            }
        }
        boolean goalOpen = goals.stream().anyMatch(goal -> before.visible(goal.id()) && before.canEarn(goal));
        boolean passed = !earned.isEmpty() || (!attempt.passed().isEmpty() && !goalOpen);
        var row = new AttemptStore.Row(
                attempt.id(),
                before.stepRef().revision().hash(),
                attempt.recording().encode(),
                passed,
                attempt.interrupted(),
                attempt.point());
        AttemptStore.Earlier earlier = attempts.save(change.recordId(), row, change.now);
        if (!earlier.stored()) {
            attempts.prune(change.recordId());
        }
        boolean newFailure = !passed && !earlier.passed() && !earlier.counted() && !attempt.interrupted();
        if (newFailure && !onPreviousSeed && before.stuckGoal().isPresent()) {
            records.countFailure(change.recordId());
        }
    }

    void measure(StepProgressUpdate change, String predictionId, double measured) {
        if (change.before.lockedPrediction(predictionId).isEmpty()) {
            throw new RefusedException("Lock in your prediction first.");
        }
        if (!change.before.done(predictionId)) {
            tasks.addOutcome(change.stamp(predictionId), measured);
            change.complete(change.visibleTask(predictionId), TaskCredit.EARNED, null);
        }
    }

    /** Whether the attempt passed the goal, and the goal is in sight or follows one that counts in this attempt too. */
    private static boolean counts(Task goal, AttemptResult attempt, StepProgress before) {
        return attempt.passed().contains(goal.id())
                && (before.visible(goal.id())
                        || goal.after()
                                .flatMap(before.stepRef().step()::task)
                                .filter(earlier -> counts(earlier, attempt, before))
                                .isPresent());
    }
}
