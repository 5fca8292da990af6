package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What a teacher may do to a step of one of their students, and an admin to anyone's. */
@Service
public class TeacherOverrides {
    private static final List<String> WORK = List.of("completion", "attempt", "answer", "prediction", "hint");

    private final JdbcClient jdbc;
    private final Permissions permissions;
    private final Classes classes;
    private final ProgressTransaction transaction;
    private final StepRecordStore records;
    private final ProgressEvents events;

    TeacherOverrides(
            JdbcClient jdbc,
            Permissions permissions,
            Classes classes,
            ProgressTransaction transaction,
            ProgressEvents events) {
        this.jdbc = jdbc;
        this.permissions = permissions;
        this.classes = classes;
        this.transaction = transaction;
        this.records = new StepRecordStore(jdbc);
        this.events = events;
    }

    /** Erases the student's work on the step. It gets a new seed, which also makes an open page start afresh. */
    public void reset(Account actor, long studentId, StepRef stepRef) {
        change(actor, studentId, stepRef, stepRecord -> {
            WORK.forEach(table -> jdbc.sql("delete from " + table + " where visit_id = ?")
                    .param(stepRecord.id())
                    .update());
            jdbc.sql("""
                    update visit set seed = ?, settings = null, attempts = 0, passes = 0, failures = 0,
                        active_millis = 0, progressed_millis = 0, previous_seed = null,
                        solution_shown_at = null, completed_at = null, begun = false, excused = false
                    where id = ?""").params(StudentProgress.drawSeed(), stepRecord.id()).update();
        });
    }

    /** An excused step holds up no later one and is left out of the grade. The student may still do it. */
    public void excuse(Account actor, long studentId, StepRef stepRef, boolean excused) {
        change(
                actor,
                studentId,
                stepRef,
                stepRecord -> jdbc.sql("update visit set excused = ? where id = ?")
                        .params(excused, stepRecord.id())
                        .update());
    }

    private void change(Account actor, long studentId, StepRef stepRef, Consumer<StepRecord> change) {
        Account student = classes.requireAccessTo(permissions.requireStaff(actor), studentId)
                .student();
        if (permissions.current(student).isEmpty()) {
            throw new RefusedException("This account is disabled, so its work cannot be changed.");
        }
        String lessonId = stepRef.lesson().id();
        String stepId = transaction.ids(stepRef.revision()).step(stepRef.step());
        transaction.locked(student, now -> {
            StepRecord stepRecord = records.find(studentId, lessonId, stepId)
                    .orElseGet(() -> records.start(studentId, lessonId, stepId, StudentProgress.drawSeed(), now));
            change.accept(stepRecord);
            // A record unlocks its step, so one that the student never opened must not outlast the excuse.
            jdbc.sql("""
                    delete from visit where id = ? and not begun and not excused
                    and not exists (select 1 from activity where visit_id = visit.id)""").param(stepRecord.id()).update();
            events.publishAfterCommit(studentId, new ProgressEvents.Change(lessonId, stepId));
            return stepRecord;
        });
    }
}
