package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.refusal.RefusedException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Moves a guest's progress into another account. Where both worked on a step, what the account has done stands, and the
 * guest's work fills the gaps. But an answer that either had been shown is earned by neither, so being a guest brings no second chance.
 */
@Service
public class GuestProgressMerge {
    private static final List<String> COMBINE = List.of(
            """
            update completion set after_help = true where visit_id in (:kept, :guest) and run is not null
            and completed_at >= (select solution_shown_at from visit where id in (:kept, :guest) and id <> visit_id)""",
            """
            update completion own set credit = 'ASSISTED' where visit_id = :kept and run is null and completed_at > (
                select completed_at from completion
                where visit_id = :guest and task_id = own.task_id and credit = 'ASSISTED')""",
            // Of two predictions the first stands, since the other may have been made with the outcome known.
            """
            delete from prediction own where visit_id = :kept
            and task_id not in (select task_id from completion where visit_id = :kept)
            and locked_at > (select locked_at from prediction where visit_id = :guest and task_id = own.task_id)""",
            """
            delete from completion where visit_id = :guest
            and task_id in (select task_id from prediction where visit_id = :kept)""",
            """
            update prediction set visit_id = :kept where visit_id = :guest
            and task_id not in (select task_id from prediction where visit_id = :kept)""",
            """
            update completion set visit_id = :kept where visit_id = :guest
            and task_id not in (select task_id from completion where visit_id = :kept)""",
            """
            update hint set visit_id = :kept where visit_id = :guest
            and (task_id, number) not in (select task_id, number from hint where visit_id = :kept)""",
            """
            update activity set visit_id = :kept where visit_id = :guest
            and quarter_at not in (select quarter_at from activity where visit_id = :kept)""",
            """
            update visit set (begun, extra) = (select bool_or(begun), bool_or(extra) from visit where id in (:kept, :guest))
            where id = :kept""",
            "update visit set best_score = (select max(best_score) from visit where id in (:kept, :guest)) where id = :kept",
            "update answer set visit_id = :kept where visit_id = :guest",
            "update attempt set visit_id = :kept where visit_id = :guest",
            """
            update visit set (attempts, passes, active_millis, progressed_millis, started_at, opened_at, active_at,
                              solution_shown_at, completed_at) =
                (select sum(attempts), sum(passes), sum(active_millis), sum(progressed_millis), min(started_at), max(opened_at), max(active_at),
                        min(solution_shown_at), min(completed_at)
                 from visit where id in (:kept, :guest))
            where id = :kept""",
            "delete from visit where id = :guest");

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final StepRecordStore records;
    private final TaskStore tasks;
    private final AttemptStore attempts;
    private final ProgressEvents events;
    private final Catalog catalog;

    GuestProgressMerge(JdbcClient jdbc, TransactionOperations transactions, ProgressEvents events, Catalog catalog) {
        this.catalog = catalog;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.records = new StepRecordStore(jdbc);
        this.tasks = new TaskStore(jdbc);
        this.attempts = new AttemptStore(jdbc);
        this.events = events;
    }

    /** Leaves the guest with no progress. Only a guest's may be taken. */
    public void move(Account guest, Account owner) {
        if (!guest.guest() || guest.id() == owner.id()) {
            throw new RefusedException("Only a guest's progress can move, and only to another account.");
        }
        transactions.executeWithoutResult(transaction -> {
            records.lock(Math.min(guest.id(), owner.id()));
            records.lock(Math.max(guest.id(), owner.id()));
            for (StepRecord stepRecord : records.all(guest.id())) {
                records.find(owner.id(), stepRecord.lessonId(), stepRecord.stepId())
                        .ifPresentOrElse(kept -> combine(stepRecord, kept), () -> handOver(stepRecord, owner));
                events.publishAfterCommit(
                        owner.id(), new ProgressEvents.Change(stepRecord.lessonId(), stepRecord.stepId()));
            }
        });
    }

    private void handOver(StepRecord stepRecord, Account owner) {
        jdbc.sql("update visit set account_id = ? where id = ?")
                .params(owner.id(), stepRecord.id())
                .update();
    }

    private void combine(StepRecord guest, StepRecord kept) {
        // The step keeps the owner's numbers and settings, unless the guest got further.

        int guestsLead =
                tasks.credits(guest.id()).size() - tasks.credits(kept.id()).size();
        if (guestsLead > 0) {
            jdbc.sql("update visit set seed = ?, settings = ? where id = ?")
                    .param(guest.seed())
                    .param(guest.settings())
                    .param(kept.id())
                    .update();
        }
        // Failures at a goal that the other has got past no longer count.
        int failures = (guestsLead >= 0 ? guest.failures() : 0) + (guestsLead <= 0 ? kept.failures() : 0);
        jdbc.sql("update visit set failures = ? where id = ?")
                .params(failures, kept.id())
                .update();
        for (String statement : COMBINE) {
            jdbc.sql(statement)
                    .param("guest", guest.id())
                    .param("kept", kept.id())
                    .update();
        }
        attempts.prune(kept.id());
        catalog.lastServed(kept.lessonId())
                .flatMap(revision -> revision.stepRef(kept.stepId()))
                .ifPresent(stepRef -> countTriesTogether(kept, stepRef));
    }

    /** The two may between them have used up a question's tries, or finished the step. */
    private void countTriesTogether(StepRecord kept, StepRef stepRef) {
        Step step = stepRef.step();
        OffsetDateTime lastAct = jdbc.sql("select active_at from visit where id = ?")
                .param(kept.id())
                .query(OffsetDateTime.class)
                .single();
        Map<String, List<Answer>> answers =
                tasks.load(kept.id(), step, RenamedIds.SAME).answers();
        for (Question question : step.questions()) {
            long wrongAtFirst = answers.getOrDefault(question.id(), List.of()).stream()
                    .takeWhile(answer -> !answer.correct())
                    .count();
            if (wrongAtFirst >= question.attempts().orElse(Integer.MAX_VALUE)) {
                jdbc.sql("delete from completion where visit_id = ? and task_id = ?")
                        .params(kept.id(), question.id())
                        .update();
                tasks.complete(
                        new TaskStore.Stamp(
                                kept.id(), question.id(), stepRef.revision().hash(), lastAct),
                        TaskCredit.ASSISTED,
                        null);
            }
        }
        if (StepStatus.of(step, tasks.credits(kept.id()), false, false).complete()) {
            records.markCompleted(kept.id(), lastAct);
        }
    }
}
