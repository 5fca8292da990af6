package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Lesson;
import dev.pinion.refusal.RefusedException;
import java.security.SecureRandom;
import java.time.OffsetDateTime;
import java.util.random.RandomGenerator;
import org.springframework.stereotype.Service;

/**
 * A student's way into and through a lesson. Here and in {@link Runs}, {@link Questions} and {@link Help}, an account
 * reaches only its own work, and whatever it may not do throws {@link RefusedException}.
 */
@Service
public class StudentProgress {
    private static final RandomGenerator SEEDS = new SecureRandom();
    private final ProgressTransaction transaction;
    private final StepRecordStore records;
    private final TaskStore tasks;

    StudentProgress(ProgressTransaction transaction, StepRecordStore records, TaskStore tasks) {
        this.transaction = transaction;
        this.records = records;
        this.tasks = tasks;
    }

    public LessonProgress inLesson(Account student, Lesson lesson) {
        return inLesson(student, lesson, RenamedIds.SAME);
    }

    /** The same for a page that holds on to a revision, in which a step or task may still have a former id. */
    public LessonProgress inRevision(Account student, Revision revision) {
        return inLesson(student, revision.lesson(), transaction.ids(revision));
    }

    /** Checks the gate, draws the student's seed the first time, and notes that this is where they are. */
    public StepProgress open(Account student, StepRef stepRef) {
        return open(student, stepRef, SEEDS);
    }

    /** For a caller whose work must come out the same each time. */
    public StepProgress open(Account student, StepRef stepRef, RandomGenerator draws) {
        return transaction.locked(student, now -> {
            RenamedIds ids = transaction.ids(stepRef.revision());
            String stepId = ids.step(stepRef.step());
            StepRecord record = records.find(student.id(), stepRef.lesson().id(), stepId)
                    .orElseGet(() -> start(student, stepRef, stepId, now, draws));
            records.markOpened(record.id(), stepRef, now);
            return new StepProgress(stepRef, record, ids, tasks);
        });
    }

    /** Reads a step that the student has opened before, and changes nothing. */
    public StepProgress read(Account student, StepRef stepRef) {
        refuseIfDisabled(student);
        return transaction.read(student, stepRef);
    }

    /** Continue. It is what completes a step that has no required task. */
    public void complete(Account student, StepRef stepRef) {
        transaction.change(student, stepRef, entry -> {
            if (!entry.before().remaining().isEmpty()) {
                throw new RefusedException("Finish this step's tasks first.");
            }
            records.markCompleted(entry.record(), entry.now());
        });
    }

    private LessonProgress inLesson(Account student, Lesson lesson, RenamedIds ids) {
        refuseIfDisabled(student);
        return new LessonProgress(
                student.role(),
                lesson,
                ids,
                records.inLesson(student.id(), lesson.id()),
                tasks.credits(student.id(), lesson.id()));
    }

    private StepRecord start(
            Account student, StepRef stepRef, String stepId, OffsetDateTime now, RandomGenerator draws) {
        if (inRevision(student, stepRef.revision()).state(stepRef.step()) == StepStatus.LOCKED) {
            throw new RefusedException("Finish the earlier steps first.");
        }
        return records.start(student.id(), stepRef.lesson().id(), stepId, draws.nextInt(Integer.MAX_VALUE), now);
    }

    /** For reading. A change is refused by the lock that it takes. */
    private void refuseIfDisabled(Account student) {
        if (records.disabled(student.id())) {
            throw new RefusedException("This account can no longer be used.");
        }
    }

    static long drawSeed() {
        return SEEDS.nextInt(Integer.MAX_VALUE);
    }
}
