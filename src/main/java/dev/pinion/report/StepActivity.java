package dev.pinion.report;

import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.TaskCredit;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one student has done at one step, as it is gathered from the tables, and the rule for being stuck. */
final class StepActivity {
    private static final int FAILURES_WHEN_STUCK = 3;
    private static final Duration TIME_WHEN_STUCK = Duration.ofMinutes(10);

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
    final boolean completed;
    final Duration active;
    final Instant lastActive;

    private final boolean excused;
    private final boolean extra;
    private final int failedRuns;
    private final Duration sinceProgress;

    StepActivity(ResultSet row) throws SQLException {
        recordId = row.getLong("id");
        student = row.getLong("account_id");
        lessonId = row.getString("lesson_id");
        stepId = row.getString("step_id");
        seed = row.getLong("seed");
        runs = row.getInt("attempts");
        begun = row.getBoolean("begun");
        completed = row.getBoolean("completed");
        excused = row.getBoolean("excused");
        extra = row.getBoolean("extra");
        failedRuns = row.getInt("failures");
        active = Duration.ofMillis(row.getLong("active_millis"));
        sinceProgress = active.minusMillis(row.getLong("progressed_millis"));
        lastActive = row.getObject("active_at", OffsetDateTime.class).toInstant();
    }

    GridCell cell(Step step) {
        StepStatus state = StepStatus.of(step, credits, completed, excused).orExtra(extra);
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
