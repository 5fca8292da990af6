package dev.pinion.progress;

import dev.pinion.catalog.StepRef;
import dev.pinion.run.Score;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The {@code visit} table. */
class StepRecordStore {
    /** The condition on a row of {@code visit} that the student did more than open the step. */
    static final String HAS_WORK = """
            completed_at is not null or attempts > 0 or settings is not null
            or exists (select 1 from answer where visit_id = visit.id)
            or exists (select 1 from answer_draft where visit_id = visit.id)
            or exists (select 1 from playground_code where visit_id = visit.id)
            or exists (select 1 from prediction where visit_id = visit.id)
            or exists (select 1 from hint where visit_id = visit.id)""";

    private final JdbcClient jdbc;

    StepRecordStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * Makes this student's other changes wait for the end of the transaction, so that two tabs cannot both use the
     * last try or draw two seeds.
     *
     * @return false if the account is gone
     */
    boolean lock(long student) {
        return jdbc.sql("select id from account where id = ? and not disabled for update")
                .param(student)
                .query(Long.class)
                .optional()
                .isPresent();
    }

    boolean disabled(long student) {
        return jdbc.sql("select count(*) > 0 from account where id = ? and disabled")
                .param(student)
                .query(Boolean.class)
                .single();
    }

    List<StepRecord> all(long student) {
        return jdbc.sql("select * from visit where account_id = ?")
                .param(student)
                .query(StepRecordStore::read)
                .list();
    }

    List<StepRecord> inLesson(long student, String lessonId) {
        return jdbc.sql("select * from visit where account_id = ? and lesson_id = ?")
                .params(student, lessonId)
                .query(StepRecordStore::read)
                .list();
    }

    /** Everybody's, by the id of the account. */
    Map<Long, List<StepRecord>> inLesson(String lessonId) {
        var byStudent = new TreeMap<Long, List<StepRecord>>();
        jdbc.sql("select * from visit where lesson_id = ? and account_id is not null")
                .param(lessonId)
                .query(row -> {
                    byStudent
                            .computeIfAbsent(row.getLong("account_id"), student -> new ArrayList<>())
                            .add(read(row, 0));
                });
        return byStudent;
    }

    Optional<StepRecord> find(long student, String lessonId, String stepId) {
        return jdbc.sql("select * from visit where account_id = ? and lesson_id = ? and step_id = ?")
                .params(student, lessonId, stepId)
                .query(StepRecordStore::read)
                .optional();
    }

    StepRecord start(long student, String lessonId, String stepId, long seed, OffsetDateTime now) {
        jdbc.sql("""
                insert into visit (account_id, lesson_id, step_id, seed, started_at, opened_at, active_at, begun)
                values (?, ?, ?, ?, ?, ?, ?, false)""").params(student, lessonId, stepId, seed, now, now, now).update();
        return find(student, lessonId, stepId).orElseThrow();
    }

    void markOpened(long recordId, StepRef stepRef, OffsetDateTime now) {
        jdbc.sql("""
                update visit set started_at = case when begun then started_at else ? end,
                    opened_at = ?, active_at = ?, begun = true, opened_revision = ?, opened_step = ?
                where id = ?""")
                .params(now, now, now, stepRef.revision().hash(), stepRef.step().id(), recordId)
                .update();
        noteActivity(recordId, now);
    }

    void markActive(StepRecord before, Duration spent, OffsetDateTime now) {
        jdbc.sql("update visit set active_millis = active_millis + ?, active_at = ?, begun = true where id = ?")
                .params(spent.toMillis(), now, before.id())
                .update();
        if (!before.begun()
                || !quarterOf(before.activeAt().atOffset(ZoneOffset.UTC)).isEqual(quarterOf(now))) {
            noteActivity(before.id(), now);
        }
    }

    /** The signs of being stuck are counted afresh from here. */
    void markGoalDone(long recordId) {
        jdbc.sql("update visit set failures = 0, progressed_millis = active_millis where id = ?")
                .param(recordId)
                .update();
    }

    void countFailure(long recordId) {
        jdbc.sql("update visit set failures = failures + 1 where id = ?")
                .param(recordId)
                .update();
    }

    /** No solution has been shown on the new seed. */
    void reseed(long recordId, long seed) {
        jdbc.sql("update visit set previous_seed = seed, seed = ?, solution_shown_at = null where id = ?")
                .params(seed, recordId)
                .update();
    }

    /** A score from before a teacher's reset is on neither seed, and does not come back. */
    void raiseBestScore(long recordId, Score score) {
        jdbc.sql("""
                update visit set best_score = :score
                where id = :id and :seed in (seed, previous_seed) and (best_score is null or best_score < :score)""")
                .param("id", recordId)
                .param("seed", score.seed())
                .param("score", score.value())
                .update();
    }

    void saveSettings(long recordId, String settings) {
        jdbc.sql("update visit set settings = ? where id = ?")
                .params(settings, recordId)
                .update();
    }

    void markSolutionShown(long recordId, OffsetDateTime now) {
        jdbc.sql("update visit set solution_shown_at = ? where id = ? and solution_shown_at is null")
                .params(now, recordId)
                .update();
    }

    void markCompleted(long recordId, OffsetDateTime now) {
        jdbc.sql("update visit set completed_at = ? where id = ? and completed_at is null")
                .params(now, recordId)
                .update();
    }

    void markExtra(long recordId) {
        jdbc.sql("update visit set extra = true where id = ?").param(recordId).update();
    }

    /** Two statements, because within a transaction H2 reuses a {@code not exists} that its own insert made false. */
    private void noteActivity(long recordId, OffsetDateTime now) {
        OffsetDateTime quarter = quarterOf(now);
        boolean noted = jdbc.sql("select count(*) > 0 from activity where visit_id = ? and quarter_at = ?")
                .params(recordId, quarter)
                .query(Boolean.class)
                .single();
        if (!noted) {
            jdbc.sql("insert into activity (visit_id, quarter_at) values (?, ?)")
                    .params(recordId, quarter)
                    .update();
        }
    }

    private static OffsetDateTime quarterOf(OffsetDateTime time) {
        return time.truncatedTo(ChronoUnit.MINUTES).minusMinutes(time.getMinute() % 15);
    }

    private static StepRecord read(ResultSet row, int number) throws SQLException {
        return new StepRecord(
                row.getLong("id"),
                row.getString("lesson_id"),
                row.getString("step_id"),
                row.getLong("seed"),
                row.getObject("previous_seed", Long.class),
                row.getString("settings"),
                row.getInt("failures"),
                row.getObject("best_score", Double.class),
                row.getObject("opened_at", OffsetDateTime.class).toInstant(),
                row.getObject("active_at", OffsetDateTime.class).toInstant(),
                row.getObject("solution_shown_at") != null,
                row.getObject("completed_at") != null,
                row.getBoolean("begun"),
                row.getBoolean("excused"),
                row.getBoolean("extra"));
    }
}
