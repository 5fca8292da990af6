package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Which lessons each class has been given. One that leaves the catalog is hidden, and comes back with it. */
@Service
public class Assignments {
    private final JdbcClient jdbc;
    private final Classes classes;
    private final Catalog catalog;
    private final TransactionOperations transactions;
    private final ProgressEvents events;
    private final Clock clock;

    Assignments(
            JdbcClient jdbc,
            Classes classes,
            Catalog catalog,
            TransactionOperations transactions,
            ProgressEvents events,
            Clock clock) {
        this.jdbc = jdbc;
        this.classes = classes;
        this.catalog = catalog;
        this.transactions = transactions;
        this.events = events;
        this.clock = clock;
    }

    /** Assigning a lesson again changes its due date. */
    public void assign(Account actor, long classId, String lessonId, @Nullable Instant due) {
        classes.get(actor, classId);
        if (catalog.find(lessonId).isEmpty()) {
            throw new RefusedException("That lesson is no longer here.");
        }
        var merge = jdbc.sql("""
                        merge into assignment using (values (1)) as one on class_id = :class and lesson_id = :lesson
                        when matched then update set due_at = :due
                        when not matched then insert (class_id, lesson_id, due_at, assigned_at)
                            values (:class, :lesson, :due, :now)""")
                .param("class", classId)
                .param("lesson", lessonId)
                .param("due", due == null ? null : due.atOffset(ZoneOffset.UTC))
                .param("now", clock.instant().atOffset(ZoneOffset.UTC));
        write(actor, classId, lessonId, merge);
    }

    /** For a class whose LMS has a link to the lesson. It checks no permission, and leaves a due date as it is. */
    public void assignIfNew(long classId, String lessonId) {
        jdbc.sql("""
                        merge into assignment using (values (1)) as one on class_id = :class and lesson_id = :lesson
                        when not matched then insert (class_id, lesson_id, assigned_at) values (:class, :lesson, :now)""")
                .param("class", classId)
                .param("lesson", lessonId)
                .param("now", clock.instant().atOffset(ZoneOffset.UTC))
                .update();
    }

    /** The students keep what they have done of it. */
    public void withdraw(Account actor, long classId, String lessonId) {
        classes.get(actor, classId);
        var delete = jdbc.sql("delete from assignment where class_id = ? and lesson_id = ?")
                .params(classId, lessonId);
        write(actor, classId, lessonId, delete);
    }

    /** For whoever manages the class, in the order of the course. */
    public List<Assignment> inClass(Account actor, long classId) {
        return read(classes.get(actor, classId));
    }

    /** From every class that the student is in, soonest due first. An extension takes the place of a due date. */
    public List<Assignment> givenTo(Account student) {
        return classes.joinedBy(student).stream()
                .flatMap(joined -> read(joined).stream())
                .map(given -> given.due().isEmpty() ? given : withExtension(given, student))
                .sorted(Comparator.comparing(assignment -> assignment.due().orElse(Instant.MAX)))
                .toList();
    }

    private Assignment withExtension(Assignment given, Account student) {
        GradingRules rules = new GradingStore(jdbc)
                .read(given.schoolClass().id(), given.lesson().id());
        return new Assignment(given.schoolClass(), given.lesson(), rules.dueFor(student.id()));
    }

    /** Tells the members' open pages. The change names no step, so their runs take no notice. */
    private void write(Account actor, long classId, String lessonId, JdbcClient.StatementSpec statement) {
        var change = new ProgressEvents.Change(lessonId, "");
        transactions.executeWithoutResult(transaction -> {
            statement.update();
            classes.members(actor, classId)
                    .forEach(
                            member -> events.publishAfterCommit(member.account().id(), change));
        });
    }

    private List<Assignment> read(SchoolClass schoolClass) {
        var dueDates = new HashMap<String, Optional<Instant>>();
        jdbc.sql("select lesson_id, due_at from assignment where class_id = ?")
                .param(schoolClass.id())
                .query(row -> {
                    OffsetDateTime due = row.getObject("due_at", OffsetDateTime.class);
                    dueDates.put(
                            row.getString("lesson_id"), Optional.ofNullable(due).map(OffsetDateTime::toInstant));
                });
        var assignments = new ArrayList<Assignment>();
        for (Revision revision : catalog.revisions()) {
            Lesson lesson = revision.lesson();
            Optional<Instant> due = dueDates.get(lesson.id());
            if (due != null) {
                assignments.add(new Assignment(schoolClass, lesson, due));
            }
        }
        return assignments;
    }
}
