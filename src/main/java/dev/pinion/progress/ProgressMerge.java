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
 * Moves one account's progress, usually a guest's, into another. Where both worked on a step, what the account has done stands, and the
 * other's work fills the gaps. But an answer that either had been shown is earned by neither, so a second account brings no second chance.
 */
@Service
public class ProgressMerge {
    /** Makes way for the other's row, so that neither a score nor its being on time is lost. */
    private static final String KEEP_FIRST_EARNED = """
            delete from completion own where visit_id = :kept and exists (
                select 1 from completion where visit_id = :other and task_id = own.task_id and credit = 'EARNED'
                and (completed_at < own.completed_at or (own.credit = 'ASSISTED' and run is not null)))
            and task_id not in (select task_id from prediction where visit_id = :kept)""";

    private static final List<String> COMBINE = List.of(
            """
            update completion set after_help = true where visit_id in (:kept, :other) and run is not null
            and completed_at >= (select solution_shown_at from visit where id in (:kept, :other) and id <> visit_id)""",
            """
            update completion own set credit = 'ASSISTED' where visit_id = :kept and run is null and completed_at > (
                select completed_at from completion
                where visit_id = :other and task_id = own.task_id and credit = 'ASSISTED')""",
            // Of two predictions the first stands, since the other may have been made with the outcome known.
            """
            delete from prediction own where visit_id = :kept
            and task_id not in (select task_id from completion where visit_id = :kept)
            and locked_at > (select locked_at from prediction where visit_id = :other and task_id = own.task_id)""",
            """
            delete from completion where visit_id = :other
            and task_id in (select task_id from prediction where visit_id = :kept)""",
            """
            update prediction set visit_id = :kept where visit_id = :other
            and task_id not in (select task_id from prediction where visit_id = :kept)""",
            """
            update completion set visit_id = :kept where visit_id = :other
            and task_id not in (select task_id from completion where visit_id = :kept)""",
            """
            update hint set visit_id = :kept where visit_id = :other
            and (task_id, number) not in (select task_id, number from hint where visit_id = :kept)""",
            """
            update activity set visit_id = :kept where visit_id = :other
            and quarter_at not in (select quarter_at from activity where visit_id = :kept)""",
            """
            update visit set (begun, extra, excused) =
                (select bool_or(begun), bool_or(extra), bool_or(excused) from visit where id in (:kept, :other))
            where id = :kept""",
            "update visit set best_score = (select max(best_score) from visit where id in (:kept, :other)) where id = :kept",
            """
            update answer_draft set visit_id = :kept
            where visit_id = :other and task_id not in (select task_id from answer_draft where visit_id = :kept)""",
            "update answer set visit_id = :kept where visit_id = :other",
            "update attempt set visit_id = :kept where visit_id = :other",
            """
            update visit set (attempts, passes, interruptions, active_millis, progressed_millis, started_at, opened_at, active_at,
                              solution_shown_at, completed_at) =
                (select sum(attempts), sum(passes), sum(interruptions), sum(active_millis), sum(progressed_millis), min(started_at), max(opened_at), max(active_at),
                        min(solution_shown_at), min(completed_at)
                 from visit where id in (:kept, :other))
            where id = :kept""",
            "delete from visit where id = :other");

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final StepRecordStore records;
    private final TaskStore tasks;
    private final AttemptStore attempts;
    private final CodeStore code;
    private final ProgressEvents events;
    private final Catalog catalog;

    ProgressMerge(JdbcClient jdbc, TransactionOperations transactions, ProgressEvents events, Catalog catalog) {
        this.catalog = catalog;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.records = new StepRecordStore(jdbc);
        this.tasks = new TaskStore(jdbc);
        this.attempts = new AttemptStore(jdbc);
        this.code = new CodeStore(jdbc);
        this.events = events;
    }

    /** Leaves the guest with no progress. Only a guest's may be taken. */
    public void move(Account guest, Account owner) {
        if (!guest.guest() || guest.id() == owner.id()) {
            throw new RefusedException("Only a guest's progress can move, and only to another account.");
        }
        moveAll(guest, owner);
    }

    /** For two accounts that are one person's. A goal that either earned stays earned, and so does a question that was answered before the other was shown it. The later of two extensions holds. */
    public void moveMember(Account member, Account owner) {
        moveAll(member, owner);
        jdbc.sql("""
                        update extension own set due_at = (
                            select max(due_at) from extension
                            where account_id in (:member, :owner) and class_id = own.class_id and lesson_id = own.lesson_id)
                        where account_id = :owner""").param("member", member.id()).param("owner", owner.id()).update();
        events.publishAfterCommit(owner.id(), ProgressEvents.Change.ALL_LESSONS);
    }

    private void moveAll(Account from, Account owner) {
        transactions.executeWithoutResult(transaction -> {
            records.lock(Math.min(from.id(), owner.id()));
            records.lock(Math.max(from.id(), owner.id()));
            for (StepRecord stepRecord : records.all(from.id())) {
                records.find(owner.id(), stepRecord.lessonId(), stepRecord.stepId())
                        .ifPresentOrElse(
                                kept -> combine(stepRecord, kept, from.guest()), () -> handOver(stepRecord, owner));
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

    private void combine(StepRecord other, StepRecord kept, boolean fromGuest) {
        if (!fromGuest) {
            jdbc.sql(KEEP_FIRST_EARNED)
                    .param("other", other.id())
                    .param("kept", kept.id())
                    .update();
        }
        // The step keeps the owner's numbers and settings, unless the other got further.

        int othersLead =
                tasks.credits(other.id()).size() - tasks.credits(kept.id()).size();
        StepRecord ahead = othersLead > 0 ? other : kept;
        StepRecord behind = othersLead > 0 ? kept : other;
        jdbc.sql("update visit set seed = ?, settings = ? where id = ?")
                .param(ahead.seed())
                .param(SavedBuild.merged(ahead.settings(), behind.settings()))
                .param(kept.id())
                .update();
        // Failures at a goal that either has got past no longer count.
        int failures = (othersLead >= 0 ? other.failures() : 0) + (othersLead <= 0 ? kept.failures() : 0);
        jdbc.sql("update visit set failures = ? where id = ?")
                .params(failures, kept.id())
                .update();
        code.merge(other.id(), kept.id());
        for (String statement : COMBINE) {
            jdbc.sql(statement)
                    .param("other", other.id())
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
