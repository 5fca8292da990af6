package dev.pinion.report.projector;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.AttemptOutcome;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** A class's attempts at a step, and those of them that its projector replays side by side. */
@Service
public class ClassAttempts {

    public static final int MAX_CHOSEN = 4;

    public record Entry(long id, long student, Instant at, AttemptOutcome outcome, boolean chosen) {}

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Classes classes;

    ClassAttempts(JdbcClient jdbc, TransactionOperations transactions, Classes classes) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.classes = classes;
    }

    /** Oldest first. Only present members' count, so a student who leaves the class leaves its projector too. */
    public List<Entry> at(Account actor, long classId, StepRef stepRef) {
        classes.get(actor, classId);
        return jdbc.sql("""
                select attempt.id, account_id, recorded_at, passed, interrupted, point_x,
                    attempt.id in (select attempt_id from projected_attempt where class_id = :class) as chosen
                from visit join attempt on visit_id = visit.id
                where lesson_id = :lesson and step_id = :step
                  and account_id in (select account_id from membership where class_id = :class)
                order by attempt.id""")
                .param("class", classId)
                .param("lesson", stepRef.lesson().id())
                .param("step", stepRef.step().id())
                .query((row, number) -> new Entry(
                        row.getLong(1),
                        row.getLong(2),
                        row.getObject(3, OffsetDateTime.class).toInstant(),
                        AttemptOutcome.read(row, stepRef.step()),
                        row.getBoolean("chosen")))
                .list();
    }

    public void choose(Account actor, long classId, StepRef stepRef, long attemptId, boolean chosen) {
        transactions.executeWithoutResult(transaction -> {
            classes.getForUpdate(actor, classId);
            // Those of a student who has left go too, or their return could make five.
            jdbc.sql("""
                    delete from projected_attempt where class_id = :class and (attempt_id = :attempt or not exists (
                        select 1 from attempt join visit on visit.id = visit_id join membership on membership.account_id = visit.account_id
                        where attempt.id = attempt_id and membership.class_id = :class))""").param("class", classId).param("attempt", attemptId).update();
            if (chosen) {
                refuseIfItCannotBeAdded(at(actor, classId, stepRef), attemptId);
                jdbc.sql("insert into projected_attempt values (?, ?)")
                        .params(classId, attemptId)
                        .update();
            }
        });
    }

    private static void refuseIfItCannotBeAdded(List<Entry> attempts, long attemptId) {
        if (attempts.stream().noneMatch(attempt -> attempt.id() == attemptId)) {
            throw new RefusedException("That attempt is no longer kept.");
        }
        if (attempts.stream().filter(Entry::chosen).count() >= MAX_CHOSEN) {
            throw new RefusedException("Four attempts fit side by side. Take one off the projector first.");
        }
    }
}
