package dev.pinion.report.score;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rule for a score. Each marked task is one point: a required goal or question, but not a prediction or a written answer, which cannot be
 * wrong. A lesson that has no marked task has a point for each step instead.
 */
final class Scoring {
    private static final StoredStep.Done NOT_DONE = new StoredStep.Done(Optional.empty(), Optional.empty());

    /** A bonus is one that the student need not do. It counts once it is earned, so doing it can only raise a score. */
    record Point(StoredStep.Done done, boolean bonus) {
        boolean countsAt(Instant moment) {
            return !bonus || done.earnedBy(moment);
        }
    }

    private final List<Step> steps;
    private final List<List<Task>> marked;
    private final boolean byTasks;

    Scoring(Lesson lesson) {
        steps = lesson.steps();
        marked = steps.stream().map(Scoring::marked).toList();
        byTasks = marked.stream().anyMatch(tasks -> !tasks.isEmpty());
    }

    /** @param step its index in the lesson */
    List<Point> points(int step, StoredStep stored) {
        return byTasks
                ? tasks(steps.get(step), marked.get(step), stored)
                : List.of(new Point(new StoredStep.Done(stored.completedAt(), Optional.empty()), stored.waived()));
    }

    /**
     * An edit to a step that the student has completed leaves their score as it was. A new task takes over the credit of
     * one that has gone, or else is a bonus.
     */
    private static List<Point> tasks(Step step, List<Task> marked, StoredStep stored) {
        Iterator<StoredStep.Done> gone = null;
        var points = new ArrayList<Point>(marked.size());
        for (Task task : marked) {
            StoredStep.Done done = stored.done().getOrDefault(task.id(), NOT_DONE);
            boolean added = stored.completedAt().isPresent()
                    && !done.doneBy(stored.completedAt().get());
            if (added) {
                gone = gone == null ? gone(step, stored) : gone;
                if (gone.hasNext()) {
                    points.add(new Point(gone.next().orEarned(done), stored.waived()));
                    continue;
                }
            }
            points.add(new Point(done, added || stored.waived()));
        }
        return points;
    }

    private static Iterator<StoredStep.Done> gone(Step step, StoredStep stored) {
        return stored.done().entrySet().stream()
                .filter(task -> step.task(task.getKey()).isEmpty())
                .map(Map.Entry::getValue)
                .sorted(Comparator.comparing(done -> done.earnedAt().orElse(Instant.MIN)))
                .iterator();
    }

    private static List<Task> marked(Step step) {
        return step.tasks().stream()
                .filter(task -> !task.optional()
                        && step.question(task.id()).map(Question::canBeWrong).orElse(true))
                .toList();
    }
}
