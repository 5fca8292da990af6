package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.classroom.Classes;
import dev.pinion.refusal.RefusedException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Changes a class's {@link GradingRules}, for whoever manages the class. */
@Service
public class Grading {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Classes classes;
    private final ProgressEvents events;

    Grading(JdbcClient jdbc, TransactionOperations transactions, Classes classes, ProgressEvents events) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.classes = classes;
        this.events = events;
    }

    /** It applies to every lesson, and to work that is done already. */
    public void valueAssistedWork(Account actor, long classId, int percent) {
        List<Person> members = classes.members(actor, classId);
        if (percent < 0 || percent > 100) {
            throw new RefusedException("Assisted work can be worth from 0 to 100%.");
        }
        transactions.executeWithoutResult(transaction -> {
            jdbc.sql("update school_class set assisted_percent = ? where id = ?")
                    .params(percent, classId)
                    .update();
            members.forEach(
                    member -> events.publishAfterCommit(member.account().id(), ProgressEvents.Change.ALL_LESSONS));
        });
    }

    /** Gives one student a later due date than the class's, or with null takes it back. */
    public void extend(Account actor, long classId, String lessonId, long studentId, @Nullable Instant until) {
        if (classes.members(actor, classId).stream()
                .noneMatch(member -> member.account().id() == studentId)) {
            throw new RefusedException("That student is no longer in this class.");
        }
        if (until != null) {
            Instant due = new GradingStore(jdbc)
                    .read(classId, lessonId)
                    .due()
                    .orElseThrow(
                            () -> new RefusedException("This lesson has no due date. Give it one on the Lessons tab."));
            if (!until.isAfter(due)) {
                throw new RefusedException("An extension must end after the class’s due date.");
            }
        }
        transactions.executeWithoutResult(transaction -> {
            new StepRecordStore(jdbc).lock(studentId);
            jdbc.sql("delete from extension where class_id = ? and lesson_id = ? and account_id = ?")
                    .params(classId, lessonId, studentId)
                    .update();
            if (until != null) {
                jdbc.sql("insert into extension (class_id, lesson_id, account_id, due_at) values (?, ?, ?, ?)")
                        .params(classId, lessonId, studentId, until.atOffset(ZoneOffset.UTC))
                        .update();
            }
            events.publishAfterCommit(studentId, new ProgressEvents.Change(lessonId, ""));
        });
    }
}
