package dev.pinion.progress;

import dev.pinion.catalog.Place;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.school.Account;
import java.security.SecureRandom;
import java.time.OffsetDateTime;
import java.util.random.RandomGenerator;
import org.springframework.stereotype.Service;

/**
 * A student's way into and through a lesson. Here and in {@link Runs}, {@link Questions} and {@link Help}, an account
 * reaches only its own work, and whatever it may not do throws {@link RefusedException}.
 */
@Service
public class Progress {
    private static final RandomGenerator SEEDS = new SecureRandom();
    private final Ledger ledger;
    private final VisitStore visits;
    private final TaskStore tasks;

    Progress(Ledger ledger, VisitStore visits, TaskStore tasks) {
        this.ledger = ledger;
        this.visits = visits;
        this.tasks = tasks;
    }

    public LessonProgress inLesson(Account student, Lesson lesson) {
        return inLesson(student, lesson, StoredIds.SAME);
    }

    /** The same for a page that holds on to a revision, in which a step or task may still have a former id. */
    public LessonProgress inRevision(Account student, Revision revision) {
        return inLesson(student, revision.lesson(), ledger.ids(revision));
    }

    /** Checks the gate, draws the student's seed the first time, and notes that this is where they are. */
    public StepProgress open(Account student, Place place) {
        return open(student, place, SEEDS);
    }

    /** For a caller whose work must come out the same each time. */
    public StepProgress open(Account student, Place place, RandomGenerator draws) {
        return ledger.locked(student, now -> {
            StoredIds ids = ledger.ids(place.revision());
            String stepId = ids.step(place.step());
            Visit visit = visits.find(student.id(), place.lesson().id(), stepId)
                    .orElseGet(() -> start(student, place, stepId, now, draws));
            visits.markOpened(visit.id(), place, now);
            return new StepProgress(place, visit, ids, tasks);
        });
    }

    /** Reads a step that the student has opened before, and changes nothing. */
    public StepProgress read(Account student, Place place) {
        refuseIfDisabled(student);
        return ledger.read(student, place);
    }

    /** Continue. It is what completes a step that has no required task. */
    public void complete(Account student, Place place) {
        ledger.change(student, place, entry -> {
            if (!entry.before().remaining().isEmpty()) {
                throw new RefusedException("Finish this step's tasks first.");
            }
            visits.markCompleted(entry.visit(), entry.now());
        });
    }

    private LessonProgress inLesson(Account student, Lesson lesson, StoredIds ids) {
        refuseIfDisabled(student);
        return new LessonProgress(
                student.role(),
                lesson,
                ids,
                visits.inLesson(student.id(), lesson.id()),
                tasks.credits(student.id(), lesson.id()));
    }

    private Visit start(Account student, Place place, String stepId, OffsetDateTime now, RandomGenerator draws) {
        if (inRevision(student, place.revision()).state(place.step()) == StepState.LOCKED) {
            throw new RefusedException("Finish the earlier steps first.");
        }
        return visits.start(student.id(), place.lesson().id(), stepId, draws.nextInt(Integer.MAX_VALUE), now);
    }

    /** For reading. A change is refused by the lock that it takes. */
    private void refuseIfDisabled(Account student) {
        if (visits.disabled(student.id())) {
            throw new RefusedException("This account can no longer be used.");
        }
    }

    static long drawSeed() {
        return SEEDS.nextInt(Integer.MAX_VALUE);
    }
}
