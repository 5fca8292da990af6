package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.account.Role;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.refusal.RefusedException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.BiConsumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What a teacher may do to a step of one of their students, and an admin to anyone's. */
@Service
public class TeacherOverrides {

    private final JdbcClient jdbc;
    private final Permissions permissions;
    private final Classes classes;
    private final ProgressTransaction transaction;
    private final StepRecordStore records;
    private final SetAsideStore setAside;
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
        this.setAside = new SetAsideStore(jdbc);
        this.events = events;
    }

    /** Sets the student's work on the step aside. The step gets a new seed, which also makes an open page start afresh. */
    public void reset(Account actor, long studentId, StepRef stepRef) {
        change(
                actor,
                studentId,
                stepRef,
                (current, now) -> setAside.replace(
                        current.id(),
                        () -> start(studentId, current.lessonId(), current.stepId(), now)
                                .id(),
                        actor.id(),
                        false,
                        now));
    }

    /** What resets have set aside at the step, whichever of the student's teachers made them. The latest is first. */
    public List<SetAsideWork> setAside(Account actor, long studentId, StepRef stepRef) {
        classes.requireAccessTo(permissions.requireStaff(actor), studentId);
        return setAside.at(studentId, stepRef.lesson().id(), storedId(stepRef));
    }

    /** Brings back work that was set aside. Whatever the student has done there since is set aside in its turn. */
    public void undoReset(Account actor, long studentId, StepRef stepRef, long setAsideId) {
        change(actor, studentId, stepRef, (current, now) -> {
            SetAsideWork work = setAside.at(studentId, current.lessonId(), current.stepId()).stream()
                    .filter(found -> found.id() == setAsideId)
                    .findFirst()
                    .orElseThrow(() -> new RefusedException("That reset has been undone already."));
            setAside.replace(current.id(), () -> setAside.restore(setAsideId), actor.id(), true, now);
            if (current.excused()) {
                markExcused(setAsideId, true);
            }
            transaction.followMovesSince(
                    work.resetAt(),
                    studentId,
                    records.find(studentId, current.lessonId(), current.stepId())
                            .orElseThrow());
        });
    }

    /** An excused step holds up no later one and is left out of the grade. The student may still do it. */
    public void excuse(Account actor, long studentId, StepRef stepRef, boolean excused) {
        change(actor, studentId, stepRef, (current, now) -> markExcused(current.id(), excused));
    }

    /**
     * Progress is the same in all of a student's classes. No teacher may change what goes to a colleague's LMS course, and
     * an LMS's instructor has no say in any other class.
     */
    private void refuseIfGradedElsewhere(Account actor, long studentId, String lessonId) {
        if (actor.role() != Role.ADMIN
                && jdbc.sql("""
                                select count(*) > 0 from membership where account_id = :student
                                and class_id not in (select class_id from class_teacher where account_id = :actor)
                                and ((:instructor and class_id in (select class_id from assignment where lesson_id = :lesson))
                                    or class_id in (select class_id from lms_link where lesson_id = :lesson))""")
                        .param("student", studentId)
                        .param("actor", actor.id())
                        .param("instructor", actor.role() == Role.INSTRUCTOR)
                        .param("lesson", lessonId)
                        .query(Boolean.class)
                        .single()) {
            throw new RefusedException(
                    "This lesson is assigned to them in a class that you do not teach, where this would change their grade. Ask an admin.");
        }
    }

    private void markExcused(long recordId, boolean excused) {
        jdbc.sql("update visit set excused = ? where id = ?")
                .params(excused, recordId)
                .update();
    }

    private StepRecord start(long studentId, String lessonId, String stepId, OffsetDateTime now) {
        return records.start(studentId, lessonId, stepId, StudentProgress.drawSeed(), now);
    }

    private String storedId(StepRef stepRef) {
        return transaction.ids(stepRef.revision()).step(stepRef.step());
    }

    private void change(Account actor, long studentId, StepRef stepRef, BiConsumer<StepRecord, OffsetDateTime> change) {
        Account student = classes.requireAccessTo(permissions.requireStaff(actor), studentId)
                .student();
        if (permissions.current(student).isEmpty()) {
            throw new RefusedException("This account is disabled, so its work cannot be changed.");
        }
        String lessonId = stepRef.lesson().id();
        refuseIfGradedElsewhere(permissions.requireStaff(actor), studentId, lessonId);
        transaction.locked(student, now -> {
            String stepId = storedId(stepRef);
            StepRecord stepRecord =
                    records.find(studentId, lessonId, stepId).orElseGet(() -> start(studentId, lessonId, stepId, now));
            change.accept(stepRecord, now);
            // A record unlocks its step, so one that the student never opened must not outlast the excuse.
            jdbc.sql("""
                    delete from visit where account_id = ? and lesson_id = ? and step_id = ? and not begun and not excused
                        and not extra and not exists (select 1 from activity where visit_id = visit.id)""").params(studentId, lessonId, stepId).update();
            events.publishAfterCommit(studentId, new ProgressEvents.Change(lessonId, stepId));
            return stepRecord;
        });
    }
}
