package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * What every change to a student's progress has in common: one transaction, one change at a time, the check that the step
 * is open to them, the count of active time, the completion of the step, and telling the listeners.
 */
@Component
class ProgressTransaction {
    /** A longer silence is taken for a break, so that a tab left open does not count as work. */
    private static final Duration MAX_ACTIVE_GAP = Duration.ofMinutes(3);

    private final TransactionOperations transactions;
    private final Clock clock;
    private final ProgressEvents events;
    private final StepRecordStore records;
    private final TaskStore tasks;
    private final RenameStore renames;
    private final MovedQuestions moved;
    private final PastRevisions revisions;

    ProgressTransaction(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Clock clock,
            ProgressEvents events,
            PastRevisions revisions) {
        this.transactions = transactions;
        this.clock = clock;
        this.events = events;
        this.revisions = revisions;
        records = new StepRecordStore(jdbc);
        tasks = new TaskStore(jdbc);
        renames = new RenameStore(jdbc);
        moved = new MovedQuestions(jdbc);
    }

    RenamedIds ids(Revision revision) {
        return renames.ids(revision);
    }

    StepProgress read(Account student, StepRef stepRef) {
        return read(student, stepRef, ids(stepRef.revision()));
    }

    StepProgress read(Account student, StepRef stepRef, RenamedIds ids) {
        StepRecord stepRecord = find(student, stepRef, ids);
        return new StepProgress(stepRef, stepRecord, ids, tasks.load(stepRecord.id(), stepRef.step(), ids), revisions);
    }

    /** Applies the change, and returns the step as it is committed. */
    StepProgress change(Account student, StepRef stepRef, Consumer<StepProgressUpdate> apply) {
        return locked(student, now -> {
            RenamedIds ids = ids(stepRef.revision());
            var change = new StepProgressUpdate(read(student, stepRef, ids), now, tasks);
            StepRecord before = change.before.stepRecord();
            apply.accept(change);
            countActivity(before, now);
            if (change.goalDone()) {
                records.markGoalDone(before.id());
            }
            TaskProgressRows after = tasks.load(before.id(), stepRef.step(), ids);
            if (!before.completed()
                    && StepStatus.of(stepRef.step(), after.credits(), false, false)
                            .complete()) {
                records.markCompleted(before.id(), now);
            }
            // The two differ for a page that was opened before its step was renamed.
            Stream.of(before.stepId(), stepRef.step().id())
                    .distinct()
                    .forEach(step -> events.publishAfterCommit(
                            student.id(), new ProgressEvents.Change(before.lessonId(), step)));
            return new StepProgress(stepRef, find(student, stepRef, ids), ids, after, revisions);
        });
    }

    /** As {@link #change}, for work on one task, which goes along if an edit has moved the task to another step. */
    StepProgress changeTask(Account student, StepRef stepRef, String taskId, Consumer<StepProgressUpdate> apply) {
        return change(
                student,
                stepRef,
                apply.andThen(change -> moved.follow(student.id(), change, taskId, revisions::stored)));
    }

    /** For a record that a reset had set aside: its work goes along with the questions that have moved since. */
    void followMovesSince(Instant setAsideAt, long student, StepRecord restored) {
        moved.followSince(setAsideAt, student, restored, revisions::stored);
    }

    /** For a change to the step's own row that no page shows, and so no listener hears of. */
    StepProgress changeQuietly(Account student, StepRef stepRef, Consumer<StepRecord> apply) {
        return locked(student, now -> {
            RenamedIds ids = ids(stepRef.revision());
            StepRecord before = find(student, stepRef, ids);
            apply.accept(before);
            countActivity(before, now);
            return read(student, stepRef, ids);
        });
    }

    /** H2 shows a commit a moment before it is on the disk. A transaction ends only once all that it has seen is there. */
    <T> T reading(Supplier<T> read) {
        return requireNonNull(transactions.execute(transaction -> read.get()));
    }

    /** Runs the work, which is given the time, in a transaction that this student's other changes wait for. */
    <T> T locked(Account student, Function<OffsetDateTime, T> work) {
        return requireNonNull(transactions.execute(transaction -> {
            if (!records.lock(student.id())) {
                throw new RefusedException("You are no longer signed in here. Reload the page.");
            }
            return work.apply(clock.instant().atOffset(ZoneOffset.UTC));
        }));
    }

    /** Only {@link StudentProgress#open} makes a step's record, and only past the gate, so having one is the permission. */
    private StepRecord find(Account student, StepRef stepRef, RenamedIds ids) {
        return records.find(student.id(), stepRef.lesson().id(), ids.step(stepRef.step()))
                .orElseThrow(() -> new RefusedException("You do not have this step open. Reload the page."));
    }

    private void countActivity(StepRecord before, OffsetDateTime now) {
        long gap = Duration.between(before.activeAt(), now.toInstant()).toMillis();
        records.markActive(before, Duration.ofMillis(Math.clamp(gap, 0, MAX_ACTIVE_GAP.toMillis())), now);
    }
}
