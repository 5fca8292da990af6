package dev.pinion.report;

import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.TaskCredit;
import dev.pinion.report.visit.Row;
import dev.pinion.report.visit.VisitDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one student has done at one step, as it is gathered from the tables, and the rule for being stuck. */
final class StepActivity implements VisitDetails.Visit {
    static final String COLUMNS = """
            lesson_id, step_id, seed, attempts, begun, completed_at, excused, extra, failures, active_millis,
            progressed_millis, active_at""";

    private static final int FAILURES_WHEN_STUCK = 3;
    private static final Duration TIME_WHEN_STUCK = Duration.ofMinutes(10);

    /** Once the step is completed, only the assisted tasks bear on its standing, and the others may be left out. */
    final Map<String, TaskCredit> credits = new HashMap<>();

    final Map<String, Integer> hints = new HashMap<>();
    final Map<String, Integer> wrongAnswers = new HashMap<>();

    final long recordId;
    final long student;
    final String lessonId;
    final String stepId;
    final long seed;
    final int runs;
    final boolean begun;
    final @Nullable Instant completedAt;
    final Duration active;
    final Instant lastActive;

    private final boolean excused;
    private final boolean extra;
    private final int failedRuns;
    private final Duration sinceProgress;

    StepActivity(Row row) {
        recordId = row.getLong(1);
        student = row.getLong(2);
        lessonId = row.getString(3);
        stepId = row.getString(4);
        seed = row.getLong(5);
        runs = row.getInt(6);
        begun = row.getBoolean(7);
        completedAt = row.optionalInstant(8).orElse(null);
        excused = row.getBoolean(9);
        extra = row.getBoolean(10);
        failedRuns = row.getInt(11);
        active = Duration.ofMillis(row.getLong(12));
        sinceProgress = active.minusMillis(row.getLong(13));
        lastActive = row.getInstant(14);
    }

    @Override
    public long id() {
        return recordId;
    }

    boolean completed() {
        return completedAt != null;
    }

    boolean waived() {
        return excused || extra;
    }

    GridCell cell(Step step) {
        StepStatus state = StepStatus.of(step, credits, completed(), excused).orExtra(extra);
        List<String> troubles = state.complete() ? List.of() : troubles(step);
        GridCell.Status status = switch (state) {
            case DONE -> GridCell.Status.DONE;
            case ASSISTED -> GridCell.Status.ASSISTED;
            case EXCUSED -> GridCell.Status.EXCUSED;
            case EXTRA -> GridCell.Status.EXTRA;
            case OPEN, LOCKED ->
                !troubles.isEmpty()
                        ? GridCell.Status.STUCK
                        : begun ? GridCell.Status.WORKING : GridCell.Status.NOT_STARTED;
        };
        return new GridCell(status, active, troubles);
    }

    /** Only what still holds the student up counts: not an optional task, nor one that they have since done. */
    private List<String> troubles(Step step) {
        List<Task> open = step.tasks().stream()
                .filter(task -> !task.optional() && !credits.containsKey(task.id()))
                .toList();
        boolean runsAreTries = step.judgesRuns() && open.stream().anyMatch(task -> task.kind() == Task.Kind.GOAL);
        int failures = open.stream()
                        .mapToInt(task -> wrongAnswers.getOrDefault(task.id(), 0))
                        .sum()
                + (runsAreTries ? failedRuns : 0);
        var troubles = new ArrayList<String>();
        if (failures >= FAILURES_WHEN_STUCK) {
            troubles.add(failures + " failed tries");
        }
        if (!open.isEmpty() && sinceProgress.compareTo(TIME_WHEN_STUCK) >= 0) {
            troubles.add(active.toMinutes() + " minutes on the step");
        }
        if (open.stream()
                .anyMatch(task ->
                        hints.getOrDefault(task.id(), -1) >= task.hints().size())) {
            troubles.add("hints used up");
        }
        return List.copyOf(troubles);
    }
}
