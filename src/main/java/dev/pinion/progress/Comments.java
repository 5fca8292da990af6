package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.refusal.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Teachers' comments to students. Whoever may see a student's work may read the comments on it. */
@Service
public class Comments {

    public static final int MAX_LENGTH = 2000;

    private final JdbcClient jdbc;
    private final Permissions permissions;
    private final Classes classes;
    private final Catalog catalog;
    private final ProgressTransaction transaction;
    private final ProgressEvents events;

    Comments(
            JdbcClient jdbc,
            Permissions permissions,
            Classes classes,
            Catalog catalog,
            ProgressTransaction transaction,
            ProgressEvents events) {
        this.jdbc = jdbc;
        this.permissions = permissions;
        this.classes = classes;
        this.catalog = catalog;
        this.transaction = transaction;
        this.events = events;
    }

    /** The moment, if there is one, is of an attempt of this student's at this step. */
    public void add(Account actor, long studentId, StepRef stepRef, Optional<Comment.Moment> moment, String text) {
        Account student = enabledStudent(actor, studentId);
        if (text.isBlank()) {
            throw new RefusedException("Write the comment first.");
        }
        if (text.strip().length() > MAX_LENGTH) {
            throw new RefusedException("A comment may be at most 2,000 characters long.");
        }
        change(student, now -> {
            String stepId = transaction.ids(stepRef.revision()).step(stepRef.step());
            moment.ifPresent(at ->
                    requireAttempt(at.attempt(), studentId, stepRef.lesson().id(), stepId));
            jdbc.sql("""
                    insert into teacher_comment (account_id, lesson_id, step_id, author_id, body, written_at, attempt_id, tick)
                    values (?, ?, ?, ?, ?, ?, ?, ?)""")
                    .params(studentId, stepRef.lesson().id(), stepId, actor.id(), text.strip(), now)
                    .param(moment.map(Comment.Moment::attempt).orElse(null))
                    .param(moment.map(at -> Math.max(0, at.tick())).orElse(null))
                    .update();
        });
    }

    /** Only its author can take a comment back, or an admin. */
    public void delete(Account actor, long studentId, long commentId) {
        boolean admin = permissions.requireStaff(actor).role() == Role.ADMIN;
        change(
                enabledStudent(actor, studentId),
                now -> jdbc.sql("delete from teacher_comment where id = ? and account_id = ? and (? or author_id = ?)")
                        .params(commentId, studentId, admin, actor.id())
                        .update());
    }

    /** At every step that is being served, oldest first. A moment is left out while a reset has set its attempt aside. */
    public List<Comment> to(Account actor, long studentId) {
        classes.requireAccessTo(actor, studentId);
        return read(actor, "teacher_comment.account_id = ?", studentId).getOrDefault(studentId, List.of());
    }

    public List<Comment> at(Account actor, long studentId, StepRef stepRef) {
        String stepId = transaction.ids(stepRef.revision()).step(stepRef.step());
        return to(actor, studentId).stream()
                .filter(comment -> comment.stepRef().is(stepRef.lesson().id(), stepId))
                .toList();
    }

    /** The same for each member of a class who has any in the lesson, by their id. */
    public Map<Long, List<Comment>> inClass(Account actor, long classId, String lessonId) {
        classes.get(actor, classId);
        return read(
                actor,
                "teacher_comment.lesson_id = ? and teacher_comment.account_id in (select account_id from membership where class_id = ?)",
                lessonId,
                classId);
    }

    /** The student's own that they have not read, oldest first. */
    public List<Comment> unread(Account student) {
        permissions.requireEnabled(student);
        return read(student, "teacher_comment.account_id = ? and read_at is null", student.id())
                .getOrDefault(student.id(), List.of());
    }

    public void markRead(Account student, Comment comment) {
        change(
                student,
                now -> jdbc.sql(
                                "update teacher_comment set read_at = ? where id = ? and account_id = ? and read_at is null")
                        .params(now, comment.id(), student.id())
                        .update());
    }

    private Account enabledStudent(Account actor, long studentId) {
        Account student = classes.requireAccessTo(permissions.requireStaff(actor), studentId)
                .student();
        return permissions
                .current(student)
                .orElseThrow(
                        () -> new RefusedException("This account is disabled, so its comments cannot be changed."));
    }

    private void requireAttempt(long attemptId, long studentId, String lessonId, String stepId) {
        if (jdbc.sql("""
                select count(*) = 0 from attempt join visit on visit.id = visit_id
                where attempt.id = ? and account_id = ? and lesson_id = ? and step_id = ?""")
                .params(attemptId, studentId, lessonId, stepId)
                .query(Boolean.class)
                .single()) {
            throw new RefusedException("That attempt is no longer kept. Comment on the step instead.");
        }
    }

    private void change(Account student, Consumer<OffsetDateTime> write) {
        transaction.locked(student, now -> {
            write.accept(now);
            events.publishAfterCommit(student.id(), ProgressEvents.Change.COMMENTS);
            return now;
        });
    }

    private Map<Long, List<Comment>> read(Account actor, String condition, Object... values) {
        var byStudent = new HashMap<Long, List<Comment>>();
        jdbc.sql("""
                select teacher_comment.*, display_name, visit.account_id is not null as replayable from teacher_comment
                left join account author on author.id = author_id
                left join attempt on attempt.id = attempt_id left join visit on visit.id = attempt.visit_id
                where %s order by teacher_comment.id""".formatted(condition)).params(values).query(row -> {
            Optional<StepRef> stepRef = catalog.find(row.getString("lesson_id"), row.getString("step_id"));
            if (stepRef.isPresent()) {
                byStudent
                        .computeIfAbsent(row.getLong("account_id"), student -> new ArrayList<>())
                        .add(comment(row, stepRef.get(), actor));
            }
        });
        return byStudent;
    }

    private static Comment comment(ResultSet row, StepRef stepRef, Account actor) throws SQLException {
        return new Comment(
                row.getLong("id"),
                stepRef,
                row.getBoolean("replayable")
                        ? Optional.of(new Comment.Moment(row.getLong("attempt_id"), row.getInt("tick")))
                        : Optional.empty(),
                Objects.requireNonNullElse(row.getString("display_name"), "A former teacher"),
                row.getLong("author_id") == actor.id(),
                row.getString("body"),
                row.getObject("written_at", OffsetDateTime.class).toInstant(),
                row.getObject("read_at") != null);
    }
}
