package dev.pinion.report;

import dev.pinion.progress.TaskCredit;
import dev.pinion.report.visit.Row;
import dev.pinion.report.visit.VisitBatch;
import dev.pinion.report.visit.VisitDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads visits with what the school's overview needs of the rows that hang on them. */
final class StepRecordScan {
    private static final String COLUMNS = """
            lesson_id, step_id, begun, started_at, completed_at, attempts - passes - interruptions, active_millis,
            excused or extra""";

    /** One student at one step. */
    static final class Visit implements VisitDetails.Visit {
        private final long id;
        final long student;
        final String lessonId;
        final String stepId;
        final boolean begun;
        /** Excused, or extra. */
        final boolean waived;

        final Instant startedAt;
        final @Nullable Instant completedAt;
        final int failedRuns;
        final Duration active;
        final List<Instant> activeAt = new ArrayList<>();
        final Map<String, TaskCredit> assisted = new HashMap<>();

        /** The task of each wrong answer. An edit may since have taken it from the step. */
        final List<String> wronglyAnswered = new ArrayList<>();

        private Visit(Row row) {
            id = row.getLong(1);
            student = row.getLong(2);
            lessonId = row.getString(3);
            stepId = row.getString(4);
            begun = row.getBoolean(5);
            startedAt = row.getInstant(6);
            completedAt = row.optionalInstant(7).orElse(null);
            failedRuns = row.getInt(8);
            active = Duration.ofMillis(row.getLong(9));
            waived = row.getBoolean(10);
        }

        @Override
        public long id() {
            return id;
        }
    }

    private StepRecordScan() {}

    static List<Visit> read(VisitBatch batch) {
        List<Visit> visits = batch.read(COLUMNS, Visit::new);
        var details = batch.detailsOf(visits);
        details.read(
                "select visit_id, quarter_at from activity where %s",
                (visit, row) -> visit.activeAt.add(row.getInstant(2)));
        details.readAssisted((visit, row) -> visit.assisted.put(row.getString(2), TaskCredit.ASSISTED));
        details.read(
                "select visit_id, task_id from answer where not correct and %s",
                (visit, row) -> visit.wronglyAnswered.add(row.getString(2)));
        return visits;
    }
}
