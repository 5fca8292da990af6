package dev.pinion.report;

import dev.pinion.progress.TaskCredit;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Reads every visit with what hangs on it, a range of ids at a time. Each table is read once and in the order of its
 * index, so the time is linear whatever the size of the database's cache, and few rows are held at once.
 */
@Component
class StepRecordScan {
    static final int IDS_AT_A_TIME = 4000;

    /** One student at one step. */
    static final class Visit {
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

        private Visit(ResultSet row) throws SQLException {
            student = row.getLong(2);
            lessonId = row.getString(3);
            stepId = row.getString(4);
            begun = row.getBoolean(5);
            startedAt = row.getObject(6, OffsetDateTime.class).toInstant();
            OffsetDateTime completed = row.getObject(7, OffsetDateTime.class);
            completedAt = completed == null ? null : completed.toInstant();
            failedRuns = row.getInt(8);
            active = Duration.ofMillis(row.getLong(9));
            waived = row.getBoolean(10);
        }
    }

    private interface Detail {
        void add(Visit visit, ResultSet row) throws SQLException;
    }

    private final JdbcClient jdbc;

    StepRecordScan(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void forEach(Consumer<Visit> reader) {
        long last = jdbc.sql("select coalesce(max(id), 0) from visit")
                .query(Long.class)
                .single();
        for (long first = 0; first <= last; first += IDS_AT_A_TIME) {
            read(List.of(first, first + IDS_AT_A_TIME - 1)).forEach(reader);
        }
    }

    private Collection<Visit> read(List<Long> range) {
        var visits = new HashMap<Long, Visit>();
        jdbc.sql("""
                select id, account_id, lesson_id, step_id, begun, started_at, completed_at, attempts - passes - interruptions, active_millis,
                    excused or extra
                from visit where id between ? and ? and account_id is not null""").params(range).query(row -> {
            visits.put(row.getLong(1), new Visit(row));
        });
        jdbc.sql("select visit_id, quarter_at from activity where visit_id between ? and ?")
                .params(range)
                .query(into(
                        visits,
                        (visit, row) -> visit.activeAt.add(
                                row.getObject(2, OffsetDateTime.class).toInstant())));
        jdbc.sql("select visit_id, task_id from completion where credit = 'ASSISTED' and visit_id between ? and ?")
                .params(range)
                .query(into(visits, (visit, row) -> visit.assisted.put(row.getString(2), TaskCredit.ASSISTED)));
        jdbc.sql("select visit_id, task_id from answer where not correct and visit_id between ? and ?")
                .params(range)
                .query(into(visits, (visit, row) -> visit.wronglyAnswered.add(row.getString(2))));
        return visits.values();
    }

    /** A step that was opened between two of the queries waits for the next reading. */
    private static RowCallbackHandler into(Map<Long, Visit> visits, Detail detail) {
        return row -> {
            Visit visit = visits.get(row.getLong(1));
            if (visit != null) {
                detail.add(visit, row);
            }
        };
    }
}
