package dev.pinion.workflow;

import static java.util.stream.Collectors.toSet;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Publisher;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.LessonWork;
import dev.pinion.progress.QuestionMove;
import dev.pinion.progress.RevisionMigration;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.refusal.RefusedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Says what publishing a reviewed draft would do to students' progress, and publishes it with their work carried over. */
@Service
public class EditImpact {
    static final int MAX_PASSES_OF_A_TASK = 100;

    /** About an hour of simulated time, shared among the tasks. It keeps the teacher's wait to some seconds. */
    private static final long MAX_TICKS = 200_000;

    private final Catalog catalog;
    private final Publisher publisher;
    private final LessonWork work;
    private final RevisionMigration migration;
    private final StoredContents contents = new StoredContents();

    EditImpact(Catalog catalog, Publisher publisher, LessonWork work, RevisionMigration migration) {
        this.catalog = catalog;
        this.publisher = publisher;
        this.work = work;
        this.migration = migration;
    }

    /** Whether any student has opened the lesson at all. */
    public boolean concernsStudents(Publisher.Review review) {
        return work.students(review).values().stream().anyMatch(students -> students > 0);
    }

    /**
     * The steps and tasks that the edit removes.
     *
     * @param renames those chosen so far: a step's tasks can be compared only once it is known what became of it
     */
    public List<RemovedItem> removedItems(Publisher.Review review, List<IdRename> renames) {
        return edit(review, renames).removedItems();
    }

    public List<QuestionMove> movedQuestions(Publisher.Review review, List<IdRename> renames) {
        return edit(review, renames).movedQuestions();
    }

    public List<ReturningWork> returningWork(Publisher.Review review, List<IdRename> renames) {
        return edit(review, renames).returningWork().stream()
                .filter(returning -> returning.students() > 0)
                .toList();
    }

    public AddedSteps addedSteps(Publisher.Review review, List<IdRename> renames) {
        LessonDiff edit = edit(review, renames);
        List<Step> added = edit.addedSteps();
        if (added.isEmpty()) {
            return new AddedSteps(List.of(), 0);
        }
        var reopened = new HashSet<>(inAll(edit.oldSteps(), old -> work.whoCompleted(review, old.id(), old)));
        // A step that comes back after an earlier edit removed it may be complete already.
        reopened.removeAll(inAll(
                added,
                now -> edit.storedId(now)
                        .map(id -> work.whoCompleted(review, id, now))
                        .orElse(Set.of())));
        return new AddedSteps(added.stream().map(Step::title).toList(), reopened.size());
    }

    /**
     * Replays the runs, and marks again the answers, that earned each task which the edit keeps. A pass that fails on the served
     * revision too is left out, because this edit is not the cause. It simulates on the calling thread.
     *
     * @param wanted is asked before each replay; once it is false, the rest are not tried
     */
    public List<Recheck> recheck(Publisher.Review review, List<IdRename> renames, BooleanSupplier wanted) {
        LessonDiff edit = edit(review, renames);
        Map<StepOrTaskId, Integer> earned = work.earned(review);
        var rechecks = new ArrayList<Recheck>();
        for (Step old : edit.oldSteps()) {
            Step now = edit.successor(old).orElse(null);
            for (Task task : old.tasks()) {
                StepOrTaskId subject = StepOrTaskId.ofTask(old.id(), task.id());
                String id = edit.idAfter(subject).orElse(null);
                boolean prediction = old.question(task.id())
                        .filter(Prediction.class::isInstance)
                        .isPresent();
                if (now == null || id == null || now.task(id).isEmpty() || !earned.containsKey(subject) || prediction) {
                    continue;
                }
                var onNew = new PassRechecker(now, id, MAX_TICKS / earned.size());
                var onServed = new PassRechecker(old, task.id(), Long.MAX_VALUE);
                List<PassRechecker.Result> results = work.passes(review, subject, MAX_PASSES_OF_A_TASK).stream()
                        .takeWhile(pass -> wanted.getAsBoolean())
                        .map(pass -> onNew.compare(pass, onServed))
                        .toList();
                int failing = Collections.frequency(results, PassRechecker.Result.FAILS);
                int tried = failing + Collections.frequency(results, PassRechecker.Result.PASSES);
                int failedAlready = Collections.frequency(results, PassRechecker.Result.FAILED_ALREADY);
                rechecks.add(
                        new Recheck(now.title(), id, earned.getOrDefault(subject, 0) - failedAlready, tried, failing));
            }
        }
        return rechecks;
    }

    /** The revision and the renames are stored together or not at all. Each rename must be one that a removed item offers. */
    public Draft publish(Account actor, Publisher.Review review, List<IdRename> renames) {
        Revision before = served(review);
        return publisher.publish(actor, review, () -> {
            LessonDiff edit = edit(before, review, renames);
            requireOffered(renames, edit.removedItems());
            migration.carry(review, edit.progressMoves());
        });
    }

    private static Set<Long> inAll(List<Step> steps, Function<Step, Set<Long>> students) {
        return steps.stream()
                .map(students)
                .reduce((some, others) -> some.stream().filter(others::contains).collect(toSet()))
                .orElse(Set.of());
    }

    private static void requireOffered(List<IdRename> renames, List<RemovedItem> removedItems) {
        List<IdRename> offered = removedItems.stream()
                .flatMap(removed -> removed.targets().stream().map(removed::renameTo))
                .toList();
        if (!offered.containsAll(renames)) {
            throw new RefusedException("A rename no longer fits this lesson. Close this and publish again.");
        }
        var sources = new HashSet<StepOrTaskId>();
        var targets = new HashSet<StepOrTaskId>();
        for (IdRename rename : renames) {
            if (!sources.add(rename.from()) || !targets.add(rename.from().withId(rename.to()))) {
                throw new RefusedException("Only one thing can be renamed to '%s'.".formatted(rename.to()));
            }
        }
    }

    private LessonDiff edit(Publisher.Review review, List<IdRename> renames) {
        return edit(served(review), review, renames);
    }

    private LessonDiff edit(Revision before, Publisher.Review review, List<IdRename> renames) {
        return new LessonDiff(
                before,
                candidate(review).lesson(),
                work.students(review),
                hash -> contents.of(hash, catalog::stored),
                renames);
    }

    private Revision served(Publisher.Review review) {
        return catalog.lastServed(candidate(review).lesson().id()).orElse(candidate(review));
    }

    private static Revision candidate(Publisher.Review review) {
        return review.revision().orElseThrow(() -> new RefusedException("A lesson with errors cannot be published."));
    }
}
