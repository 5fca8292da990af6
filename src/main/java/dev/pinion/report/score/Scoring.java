package dev.pinion.report.score;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.StepStatus;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rule for a score. Each marked task is one point: a required goal or question, but not a prediction, which cannot be
 * wrong. A lesson that has no marked task has a point for each step instead.
 */
final class Scoring {
    private static final StoredStep.Done NOT_DONE = new StoredStep.Done(Optional.empty(), Optional.empty());

    private Scoring() {}

    /** @param work by the step's id */
    static LessonScore score(Lesson lesson, Map<String, StoredStep> work, int assistedPercent, Optional<Instant> due) {
        boolean byTasks = lesson.steps().stream().anyMatch(step -> !marked(step).isEmpty());
        var points = new ArrayList<StoredStep.Done>();
        boolean finished = true;
        for (Step step : lesson.steps()) {
            StoredStep stored = work.getOrDefault(step.id(), StoredStep.UNOPENED);
            StepStatus status = stored.status(step);
            finished &= status.complete();
            // A student who does a step that they were let off can only gain by it.
            if (stored.waived() && status != StepStatus.DONE) {
                continue;
            }
            points.addAll(
                    byTasks
                            ? tasks(step, stored)
                            : List.of(new StoredStep.Done(stored.completedAt(), Optional.empty())));
        }
        int earned = (int)
                points.stream().filter(point -> point.earnedAt().isPresent()).count();
        List<Instant> done = points.stream()
                .flatMap(point -> point.earnedAt().or(point::assistedAt).stream())
                .toList();
        return new LessonScore(
                earned,
                done.size() - earned,
                points.size(),
                percent(points, Instant.MAX, assistedPercent),
                percent(points, due.orElse(Instant.MAX), assistedPercent),
                done.stream().max(Comparator.naturalOrder()),
                finished);
    }

    /** A task that an edit added after the step was complete is not held against the student. */
    private static List<StoredStep.Done> tasks(Step step, StoredStep stored) {
        return marked(step).stream()
                .filter(task -> stored.completedAt().isEmpty() || stored.done().containsKey(task.id()))
                .map(task -> stored.done().getOrDefault(task.id(), NOT_DONE))
                .toList();
    }

    private static List<Task> marked(Step step) {
        return step.tasks().stream()
                .filter(task -> !task.optional()
                        && step.question(task.id())
                                .filter(Prediction.class::isInstance)
                                .isEmpty())
                .toList();
    }

    private static int percent(List<StoredStep.Done> points, Instant moment, int assistedPercent) {
        return (int) Math.round(points.stream()
                .mapToInt(point -> point.worth(moment, assistedPercent))
                .average()
                .orElse(100));
    }
}
