package dev.pinion.progress;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The rows of {@code visit} that a reset has taken from their student, and the table {@code step_reset}. */
class SetAsideStore {
    private final JdbcClient jdbc;

    SetAsideStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The latest is first. */
    List<SetAsideWork> at(long student, String lessonId, String stepId) {
        return jdbc.sql("""
                        select visit.id, reset_at, display_name,
                            (select count(*) from completion where visit_id = visit.id),
                            (select count(*) from answer where visit_id = visit.id), attempts, by_undo
                        from visit join step_reset on step_reset.visit_id = visit.id left join account on account.id = reset_by
                        where set_aside_for = ? and lesson_id = ? and step_id = ? order by reset_at desc, visit.id desc""")
                .params(student, lessonId, stepId)
                .query((row, number) -> new SetAsideWork(
                        row.getLong(1),
                        row.getObject(2, OffsetDateTime.class).toInstant(),
                        Optional.ofNullable(row.getString(3)),
                        row.getInt(4),
                        row.getInt(5),
                        row.getInt(6),
                        row.getBoolean(7)))
                .list();
    }

    /**
     * Sets a student's record aside, unless it holds no work, and puts another in its place. That one takes over when
     * the student was active, and which revision their page has open.
     */
    void replace(long recordId, LongSupplier successor, long teacher, boolean undoing, OffsetDateTime now) {
        jdbc.sql("update visit set set_aside_for = account_id, account_id = null where id = ?")
                .param(recordId)
                .update();
        long next = successor.getAsLong();
        jdbc.sql("update activity set visit_id = ? where visit_id = ?")
                .params(next, recordId)
                .update();
        jdbc.sql("""
                update visit set (opened_at, opened_revision, opened_step) =
                (select opened_at, opened_revision, opened_step from visit where id = ?) where id = ?""").params(recordId, next).update();
        // A reset of a step that was added to a finished lesson leaves the lesson finished.
        jdbc.sql("update visit set extra = true where id = ? and (select extra from visit where id = ?)")
                .params(next, recordId)
                .update();
        jdbc.sql("insert into step_reset (visit_id, reset_by, reset_at, by_undo) values (?, ?, ?, ?)")
                .params(recordId, teacher, now, undoing)
                .update();
        jdbc.sql("delete from visit where id = ? and not (%s)".formatted(StepRecordStore.HAS_WORK))
                .param(recordId)
                .update();
    }

    /** Gives a record back to its student, who must have no other at its step. Returns its id. */
    long restore(long recordId) {
        jdbc.sql("update visit set account_id = set_aside_for, set_aside_for = null where id = ?")
                .param(recordId)
                .update();
        jdbc.sql("delete from step_reset where visit_id = ?").param(recordId).update();
        return recordId;
    }
}
