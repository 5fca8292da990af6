package dev.pinion.progress;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import java.util.random.RandomGenerator;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What hints, "Show me" and "Try it yourself" do to a student's progress. */
final class HelpRules {
    private final StepRecordStore records;
    private final TaskStore tasks;

    HelpRules(JdbcClient jdbc) {
        records = new StepRecordStore(jdbc);
        tasks = new TaskStore(jdbc);
    }

    void nextHint(StepProgressUpdate change, String taskId) {
        Task task = change.visibleTask(taskId);
        int shown = change.before.hints(task).size();
        if (shown == task.hints().size()) {
            throw new RefusedException("There are no more hints.");
        }
        tasks.addHint(change.stamp(taskId), shown + 1);
    }

    void showSolution(StepProgressUpdate change, String goalId) {
        StepProgress before = change.before;
        if (before.needsPrediction()) {
            throw new RefusedException("Lock in your prediction first.");
        }
        Task goal = change.visibleTask(goalId);
        if (goal.kind() != Task.Kind.GOAL) {
            throw new RefusedException("Only a goal has a solution to play.");
        }
        if (!before.done(goalId)) {
            giveAway(change, goal);
        } else if (!before.assistedGoals().contains(goal)) {
            throw new RefusedException("You have earned this goal already.");
        }
        records.markSolutionShown(change.recordId(), change.now);
    }

    void showAnswer(StepProgressUpdate change, String questionId) {
        Question question = change.openQuestion(questionId);
        if (!question.canBeWrong()) {
            throw new RefusedException("This question has no one right answer to show. Give your own.");
        }
        giveAway(change, question.task());
    }

    /** Even a step without variants gets a new seed, so that no attempt begun beside the solution can count. */
    void tryAlone(StepProgressUpdate change, RandomGenerator seeds) {
        StepProgress before = change.before;
        if (!before.solutionShown()) {
            return;
        }
        Step step = before.stepRef().step();
        boolean varies = step.variants().size() > 1;
        long fresh = seeds.longs(0, Integer.MAX_VALUE)
                .filter(seed -> varies
                        ? !step.variant(seed).values().equals(before.variant().values())
                        : seed != before.seed())
                .findFirst()
                .orElseThrow();
        records.reseed(change.recordId(), fresh);
    }

    private static void giveAway(StepProgressUpdate change, Task task) {
        if (change.before.failuresUntilShowMe(task) > 0) {
            throw new RefusedException("“Show me” unlocks after the last hint or three tries.");
        }
        change.complete(task, TaskCredit.ASSISTED, null);
    }
}
