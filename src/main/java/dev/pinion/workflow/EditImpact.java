package dev.pinion.workflow;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.DraftException;
import dev.pinion.catalog.Publisher;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Prediction;
import dev.pinion.lesson.Step;
import dev.pinion.progress.Carryover;
import dev.pinion.progress.Pass;
import dev.pinion.progress.Rename;
import dev.pinion.progress.Subject;
import dev.pinion.school.Account;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Service;

/** Says what publishing a reviewed draft would do to students' progress, and publishes it with their work carried over. */
@Service
public class EditImpact {
    static final int MOST_PASSES_OF_A_TASK = 100;

    /** About an hour of simulated time, shared among the tasks. It keeps the teacher's wait to some seconds. */
    private static final long MOST_TICKS = 200_000;

    private final Catalog catalog;
    private final Publisher publisher;
    private final Carryover carryover;

    EditImpact(Catalog catalog, Publisher publisher, Carryover carryover) {
        this.catalog = catalog;
        this.publisher = publisher;
        this.carryover = carryover;
    }

    /** Whether anyone has opened the lesson at all. */
    public boolean concernsStudents(Publisher.Review review) {
        return !carryover.students(review).isEmpty();
    }

    /**
     * The steps and tasks with progress that the edit removes.
     *
     * @param renames those chosen so far: a step's tasks can be compared only once it is known what became of it
     */
    public List<Loss> losses(Publisher.Review review, List<Rename> renames) {
        return edit(review, renames).losses(carryover.students(review));
    }

    /**
     * Replays the runs, and marks again the answers, that earned each task which the edit keeps. It simulates on the
     * calling thread.
     *
     * @param wanted is asked before each replay; once it is false, the rest are not tried
     */
    public List<Recheck> recheck(Publisher.Review review, List<Rename> renames, BooleanSupplier wanted) {
        Edit edit = edit(review, renames);
        Map<Subject, Integer> earned = carryover.earned(review);
        var rechecks = new ArrayList<Recheck>();
        for (Step old : edit.before().steps()) {
            edit.successor(old)
                    .ifPresent(step -> old.tasks().forEach(task -> {
                        Subject subject = Subject.ofTask(old.id(), task.id());
                        String id = edit.idAfter(subject);
                        boolean prediction = old.question(task.id())
                                .filter(Prediction.class::isInstance)
                                .isPresent();
                        if (earned.containsKey(subject) && step.task(id).isPresent() && !prediction) {
                            var examiner = new Examiner(step, id, MOST_TICKS / earned.size());
                            List<Pass> passes = carryover.passes(review, subject, MOST_PASSES_OF_A_TASK);
                            List<Examiner.Verdict> verdicts = passes.stream()
                                    .takeWhile(pass -> wanted.getAsBoolean())
                                    .map(examiner::judge)
                                    .filter(verdict -> verdict != Examiner.Verdict.NOT_TRIED)
                                    .toList();
                            int failing = Collections.frequency(verdicts, Examiner.Verdict.FAILS);
                            rechecks.add(new Recheck(
                                    step.title(), id, earned.getOrDefault(subject, 0), verdicts.size(), failing));
                        }
                    }));
        }
        return rechecks;
    }

    /** The revision and the renames are stored together or not at all. Each rename must be one that a loss offers. */
    public Draft publish(Account actor, Publisher.Review review, List<Rename> renames) {
        Edit edit = edit(review, renames);
        return publisher.publish(actor, review, () -> {
            requireOffered(renames, edit.losses(carryover.students(review)));
            carryover.carry(review, renames);
        });
    }

    private static void requireOffered(List<Rename> renames, List<Loss> losses) {
        List<Rename> offered = losses.stream()
                .flatMap(loss -> loss.heirs().stream().map(loss::renameTo))
                .toList();
        if (!offered.containsAll(renames)) {
            throw new DraftException("A rename no longer fits this lesson. Close this and publish again.");
        }
        var sources = new HashSet<Subject>();
        var targets = new HashSet<Subject>();
        for (Rename rename : renames) {
            if (!sources.add(rename.from()) || !targets.add(Edit.target(rename))) {
                throw new DraftException("Only one thing can be renamed to '%s'.".formatted(rename.to()));
            }
        }
    }

    private Edit edit(Publisher.Review review, List<Rename> renames) {
        Lesson after = review.revision()
                .orElseThrow(() -> new DraftException("A lesson with errors cannot be published."))
                .lesson();
        return new Edit(catalog.lastServed(after.id()).map(Revision::lesson).orElse(after), after, renames);
    }
}
