package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.catalog.Place;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Task;
import dev.pinion.school.Account;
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
class Ledger {
    /** A longer silence is taken for a break, so that a tab left open does not count as work. */
    private static final Duration LONGEST_ACTIVE_GAP = Duration.ofMinutes(3);

    /** One change under way. {@code before} is the step as the change found it. */
    record Entry(StepProgress before, OffsetDateTime now) {
        long visit() {
            return before.visitId();
        }

        String revision() {
            return before.place().revision().hash();
        }

        TaskStore.Stamp stamp(String taskId) {
            return new TaskStore.Stamp(visit(), before.storedId(taskId), revision(), now);
        }

        /** A hidden task gets the same refusal as one that does not exist. */
        Task visibleTask(String taskId) {
            return before.place()
                    .step()
                    .task(taskId)
                    .filter(task -> before.visible(taskId))
                    .orElseThrow(() -> new RefusedException("That task is not open to you yet."));
        }
    }

    private final TransactionOperations transactions;
    private final Clock clock;
    private final VisitStore visits;
    private final TaskStore tasks;
    private final RenameStore renames;
    private final ProgressEvents events;

    Ledger(
            TransactionOperations transactions,
            Clock clock,
            VisitStore visits,
            TaskStore tasks,
            RenameStore renames,
            ProgressEvents events) {
        this.transactions = transactions;
        this.clock = clock;
        this.visits = visits;
        this.tasks = tasks;
        this.renames = renames;
        this.events = events;
    }

    StepProgress read(Account student, Place place) {
        StoredIds ids = ids(place.revision());
        return new StepProgress(place, visit(student, place, ids), ids, tasks);
    }

    StoredIds ids(Revision revision) {
        return renames.ids(revision);
    }

    void change(Account student, Place place, Consumer<Entry> change) {
        changeAndGet(student, place, entry -> {
            change.accept(entry);
            return entry;
        });
    }

    <T> T changeAndGet(Account student, Place place, Function<Entry, T> change) {
        return locked(student, now -> {
            StoredIds ids = ids(place.revision());
            Visit visit = visit(student, place, ids);
            T result = change.apply(new Entry(new StepProgress(place, visit, ids, tasks), now));
            if (StepState.of(
                            place.step(),
                            ids.asSeenBy(place.step(), tasks.credits(visit.id())),
                            visit.completed(),
                            false)
                    .complete()) {
                visits.markCompleted(visit.id(), now);
            }
            countActivity(visit, now);
            // The two differ for a page that was opened before its step was renamed.
            Stream.of(visit.stepId(), place.step().id())
                    .distinct()
                    .forEach(step ->
                            events.publishAfterCommit(student.id(), new ProgressEvents.Change(visit.lessonId(), step)));
            return result;
        });
    }

    /** Runs the work, which is given the time, in a transaction that this student's other changes wait for. */
    <T> T locked(Account student, Function<OffsetDateTime, T> work) {
        return requireNonNull(transactions.execute(transaction -> {
            if (!visits.lock(student.id())) {
                throw new RefusedException("You are no longer signed in here. Reload the page.");
            }
            return work.apply(clock.instant().atOffset(ZoneOffset.UTC));
        }));
    }

    /** Only {@link Progress#open} makes a visit, and only past the gate, so having one is the permission. */
    Visit visit(Account student, Place place) {
        return visit(student, place, ids(place.revision()));
    }

    private Visit visit(Account student, Place place, StoredIds ids) {
        return visits.find(student.id(), place.lesson().id(), ids.step(place.step()))
                .orElseThrow(() -> new RefusedException("You do not have this step open. Reload the page."));
    }

    void countActivity(Visit visit, OffsetDateTime now) {
        long gap = Duration.between(visit.activeAt(), now.toInstant()).toMillis();
        visits.markActive(visit.id(), Duration.ofMillis(Math.clamp(gap, 0, LONGEST_ACTIVE_GAP.toMillis())), now);
    }
}
