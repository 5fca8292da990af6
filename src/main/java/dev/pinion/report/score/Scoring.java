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

    private Scoring() {}

    /** A bonus is one that the student need not do. It counts once it is earned, so doing it can only raise a score. */
    private record Point(StoredStep.Done done, boolean bonus) {}

    /** @param work by the step's id */
    static LessonScore score(Lesson lesson, Map<String, StoredStep> work, int assistedPercent, Optional<Instant> due) {
        boolean byTasks = lesson.steps().stream().anyMatch(step -> !marked(step).isEmpty());
        var points = new ArrayList<Point>();
        boolean finished = true;
        for (Step step : lesson.steps()) {
            StoredStep stored = work.getOrDefault(step.id(), StoredStep.UNOPENED);
            finished &= stored.status(step).complete();
            points.addAll(
                    byTasks
                            ? tasks(step, stored)
                            : List.of(new Point(
                                    new StoredStep.Done(stored.completedAt(), Optional.empty()), stored.waived())));
        }
        List<StoredStep.Done> counted = counted(points, Instant.MAX);
        int earned = (int)
                counted.stream().filter(point -> point.earnedAt().isPresent()).count();
        List<Instant> done = counted.stream()
                .flatMap(point -> point.earnedAt().or(point::assistedAt).stream())
                .toList();
        return new LessonScore(
                earned,
                done.size() - earned,
                counted.size(),
                percent(points, Instant.MAX, assistedPercent),
                percent(points, due.orElse(Instant.MAX), assistedPercent),
                done.stream().max(Comparator.naturalOrder()),
                finished);
    }

    /**
     * An edit to a step that the student has completed leaves their score as it was. A new task takes over the credit of
     * one that has gone, or else is a bonus.
     */
    private static List<Point> tasks(Step step, StoredStep stored) {
        Iterator<StoredStep.Done> gone = stored.done().entrySet().stream()
                .filter(task -> step.task(task.getKey()).isEmpty())
                .map(Map.Entry::getValue)
                .sorted(Comparator.comparing(done -> done.earnedAt().orElse(Instant.MIN)))
                .iterator();
        var points = new ArrayList<Point>();
        for (Task task : marked(step)) {
            StoredStep.Done done = stored.done().getOrDefault(task.id(), NOT_DONE);
            boolean added = stored.completedAt()
                    .filter(completed -> !done.doneBy(completed))
                    .isPresent();
            points.add(
                    added && gone.hasNext()
                            ? new Point(gone.next().orEarned(done), stored.waived())
                            : new Point(done, added || stored.waived()));
        }
        return points;
    }

    private static List<StoredStep.Done> counted(List<Point> points, Instant moment) {
        return points.stream()
                .filter(point -> !point.bonus() || point.done().earnedBy(moment))
                .map(Point::done)
                .toList();
    }

    private static List<Task> marked(Step step) {
        return step.tasks().stream()
                .filter(task -> !task.optional()
                        && step.question(task.id()).map(Question::canBeWrong).orElse(true))
                .toList();
    }

    private static int percent(List<Point> points, Instant moment, int assistedPercent) {
        return (int) Math.round(counted(points, moment).stream()
                .mapToInt(point -> point.worth(moment, assistedPercent))
                .average()
                .orElse(100));
    }
}
