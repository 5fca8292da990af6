package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * What every change to a student's work has in common: one transaction, one change at a time, the check that the step
 * is open to them, the count of active time, the completion of the step, and word to the listeners.
 */
@Component
class ProgressTransaction {
    /** A longer silence is taken for a break, so that a tab left open does not count as work. */
    private static final Duration MAX_ACTIVE_GAP = Duration.ofMinutes(3);

    /** One change under way. {@code before} is the step as the change found it. */
    record Entry(StepProgress before, OffsetDateTime now) {
        long record() {
            return before.recordId();
        }

        String revision() {
            return before.stepRef().revision().hash();
        }

        TaskStore.Stamp stamp(String taskId) {
            return new TaskStore.Stamp(record(), before.storedId(taskId), revision(), now);
        }

        /** A hidden task gets the same refusal as one that does not exist. */
        Task visibleTask(String taskId) {
            return before.stepRef()
                    .step()
                    .task(taskId)
                    .filter(task -> before.visible(taskId))
                    .orElseThrow(() -> new RefusedException("That task is not open to you yet."));
        }
    }

    private final TransactionOperations transactions;
    private final Clock clock;
    private final StepRecordStore records;
    private final TaskStore tasks;
    private final RenameStore renames;
    private final ProgressEvents events;

    ProgressTransaction(
            TransactionOperations transactions,
            Clock clock,
            StepRecordStore records,
            TaskStore tasks,
            RenameStore renames,
            ProgressEvents events) {
        this.transactions = transactions;
        this.clock = clock;
        this.records = records;
        this.tasks = tasks;
        this.renames = renames;
        this.events = events;
    }

    StepProgress read(Account student, StepRef stepRef) {
        RenamedIds ids = ids(stepRef.revision());
        return new StepProgress(stepRef, record(student, stepRef, ids), ids, tasks);
    }

    RenamedIds ids(Revision revision) {
        return renames.ids(revision);
    }

    void change(Account student, StepRef stepRef, Consumer<Entry> change) {
        changeAndGet(student, stepRef, entry -> {
            change.accept(entry);
            return entry;
        });
    }

    <T> T changeAndGet(Account student, StepRef stepRef, Function<Entry, T> change) {
        return locked(student, now -> {
            RenamedIds ids = ids(stepRef.revision());
            StepRecord record = record(student, stepRef, ids);
            T result = change.apply(new Entry(new StepProgress(stepRef, record, ids, tasks), now));
            if (StepStatus.of(
                            stepRef.step(),
                            ids.asSeenBy(stepRef.step(), tasks.credits(record.id())),
                            record.completed(),
                            false)
                    .complete()) {
                records.markCompleted(record.id(), now);
            }
            countActivity(record, now);
            // The two differ for a page that was opened before its step was renamed.
            Stream.of(record.stepId(), stepRef.step().id())
                    .distinct()
                    .forEach(step -> events.publishAfterCommit(
                            student.id(), new ProgressEvents.Change(record.lessonId(), step)));
            return result;
        });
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

    /** Only {@link StudentProgress#open} makes a visit, and only past the gate, so having one is the permission. */
    StepRecord record(Account student, StepRef stepRef) {
        return record(student, stepRef, ids(stepRef.revision()));
    }

    private StepRecord record(Account student, StepRef stepRef, RenamedIds ids) {
        return records.find(student.id(), stepRef.lesson().id(), ids.step(stepRef.step()))
                .orElseThrow(() -> new RefusedException("You do not have this step open. Reload the page."));
    }

    void countActivity(StepRecord record, OffsetDateTime now) {
        long gap = Duration.between(record.activeAt(), now.toInstant()).toMillis();
        records.markActive(record.id(), Duration.ofMillis(Math.clamp(gap, 0, MAX_ACTIVE_GAP.toMillis())), now);
    }
}
