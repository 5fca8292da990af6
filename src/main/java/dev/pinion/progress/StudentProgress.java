package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Mark;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Score;
import dev.pinion.scene.Setting;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * The one way to read and change a student's own progress. Each write is one transaction, and returns the step as it was
 * committed, so what a page shows is never ahead of the database. Whatever is not allowed throws {@link RefusedException}.
 */
@Service
public class StudentProgress {
    /** In characters: the limit on an expression. */
    public static final int MAX_ANSWER_LENGTH = 1000;

    /** In characters, for a written answer: about 350 words. */
    public static final int MAX_WRITTEN_LENGTH = 2000;

    private static final RandomGenerator SEEDS = new SecureRandom();

    public record Answered(Mark mark, StepProgress progress) {}

    private final ProgressTransaction transaction;
    private final ProgressEvents events;
    private final StepRecordStore records;
    private final TaskStore tasks;
    private final AttemptRules attempts;
    private final AnswerRules answers;
    private final HelpRules help;
    private final PacingStore pacings;
    private final PointStore points;
    private final CodeStore code;

    StudentProgress(
            JdbcClient jdbc,
            ProgressTransaction transaction,
            ProgressEvents events,
            PacingStore pacings,
            PastRevisions revisions) {
        this.pacings = pacings;
        points = new PointStore(jdbc, revisions);
        this.transaction = transaction;
        this.events = events;
        records = new StepRecordStore(jdbc);
        tasks = new TaskStore(jdbc);
        attempts = new AttemptRules(jdbc);
        answers = new AnswerRules(jdbc);
        help = new HelpRules(jdbc);
        code = new CodeStore(jdbc);
    }

    public LessonProgress inLesson(Account student, Lesson lesson) {
        return inLesson(student, lesson, RenamedIds.SAME);
    }

    /** The same for a page that holds on to a revision, in which a step or task may still have a former id. */
    public LessonProgress inRevision(Account student, Revision revision) {
        return inLesson(student, revision.lesson(), transaction.ids(revision));
    }

    /** Reads a step that the student has opened before. */
    public StepProgress read(Account student, StepRef stepRef) {
        refuseIfDisabled(student);
        return transaction.reading(() -> transaction.read(student, stepRef));
    }

    /** What a teacher who is leading one of the student's classes asks of them now. */
    public Pacing pacing(Account student) {
        refuseIfDisabled(student);
        return pacings.ofStudent(student);
    }

    /** What the student's runs have measured at a step that they have opened, oldest first. */
    public List<MeasuredPoint> points(Account student, StepRef stepRef) {
        return points.ofRecord(read(student, stepRef).stepRecord().id(), stepRef);
    }

    /** The listener runs on the thread that made the change, after its commit, so it should only hand the news on. */
    public ProgressEvents.Subscription listen(Account student, Consumer<ProgressEvents.Change> listener) {
        return events.listen(student.id(), listener);
    }

    /** Checks the gate, draws the student's seed the first time, and notes that this is where they are. */
    public StepProgress open(Account student, StepRef stepRef) {
        return open(student, stepRef, SEEDS);
    }

    /** For a caller whose work must come out the same each time. */
    public StepProgress open(Account student, StepRef stepRef, RandomGenerator seeds) {
        return transaction.locked(student, now -> {
            RenamedIds ids = transaction.ids(stepRef.revision());
            String lessonId = stepRef.lesson().id();
            String stepId = ids.step(stepRef.step());
            Pacing led = pacings.ofStudent(student);
            if (!led.allows(lessonId, stepId)) {
                throw new RefusedException(led.teacher() + " is keeping the class on " + led.heldSteps() + ".");
            }
            StepRecord stepRecord = records.find(student.id(), lessonId, stepId).orElseGet(() -> {
                if (inLesson(student, stepRef.lesson(), ids).status(stepRef.step()) == StepStatus.LOCKED) {
                    throw new RefusedException("Finish the earlier steps first.");
                }
                return records.start(student.id(), lessonId, stepId, seeds.nextInt(Integer.MAX_VALUE), now);
            });
            records.markOpened(stepRecord.id(), stepRef, now);
            return transaction.read(student, stepRef, ids);
        });
    }

    /** Saves these controls' settings, and leaves the others as they are. Listeners hear only of a build. */
    public StepProgress saveSettings(Account student, StepRef stepRef, Map<String, Setting> changed) {
        if (!hasBuild(changed)) {
            return transaction.changeQuietly(
                    student,
                    stepRef,
                    before ->
                            records.saveSettings(before.id(), SavedControlSettings.merge(before.settings(), changed)));
        }
        return transaction.change(student, stepRef, change -> saveSettings(change, changed));
    }

    /** Stores the attempt, and earns each goal that it passed. Call it as a goal is graded, and again as the attempt ends. */
    public StepProgress record(Account student, StepRef stepRef, AttemptResult attempt) {
        return record(student, stepRef, attempt, Map.of());
    }

    /** The same, and saves these controls' settings in the same transaction. */
    public StepProgress record(Account student, StepRef stepRef, AttemptResult attempt, Map<String, Setting> changed) {
        return transaction.change(student, stepRef, change -> {
            if (!changed.isEmpty()) {
                saveSettings(change, changed);
            }
            attempts.record(change, attempt);
        });
    }

    /** Keeps the score, if it is the student's highest at the step. */
    public StepProgress recordScore(Account student, StepRef stepRef, Score score) {
        return transaction.change(student, stepRef, change -> records.raiseBestScore(change.recordId(), score));
    }

    /** Sets an outcome, which may be NaN, beside a locked prediction, and completes it. The first outcome is final. */
    public StepProgress measure(Account student, StepRef stepRef, String predictionId, double measured) {
        return transaction.change(student, stepRef, change -> attempts.measure(change, predictionId, measured));
    }

    /** An unreadable answer is not stored and uses up no try. A readable prediction is locked. */
    public Answered answer(Account student, StepRef stepRef, String questionId, String response) {
        return answer(student, stepRef, questionId, response, Map.of());
    }

    /** The same from a page whose controls show these settings. A prediction is about those, whatever another tab has saved. */
    public Answered answer(
            Account student, StepRef stepRef, String questionId, String response, Map<String, Setting> shown) {
        var mark = new AtomicReference<Mark>();
        StepProgress committed = transaction.changeTask(
                student, stepRef, questionId, change -> mark.set(answers.answer(change, questionId, response, shown)));
        return new Answered(requireNonNull(mark.get()), committed);
    }

    /**
     * Keeps a written answer that is not handed in. A blank one is forgotten. No listener hears of it.
     *
     * @param seen the drafts that the page knows of. Any other that is stored came from another page, and stays
     */
    public StepProgress saveDraft(
            Account student, StepRef stepRef, String questionId, String response, List<String> seen) {
        return transaction.changeQuietly(
                student,
                stepRef,
                before -> answers.saveDraft(transaction.read(student, stepRef), questionId, response, seen));
    }

    /** What the student has written in the playground of a step that they have opened. */
    public SavedCode code(Account student, StepRef stepRef) {
        refuseIfDisabled(student);
        return transaction.reading(
                () -> code.read(transaction.read(student, stepRef).stepRecord().id()));
    }

    /**
     * Keeps a playground's code. With none, the student has the lesson's own again. No listener hears of it.
     *
     * @param seen the versions that the page knows of. Any other that is stored came from another page, and stays
     */
    public StepProgress saveCode(Account student, StepRef stepRef, String text, List<String> seen) {
        if (stepRef.step().playground().isEmpty()) {
            throw new RefusedException("This step has no playground.");
        }
        return transaction.changeQuietly(student, stepRef, before -> code.save(before.id(), text, seen));
    }

    /** Puts a {@link SavedCode#spare} in the place of the student's code, or else discards it. */
    public StepProgress settleSpareCode(Account student, StepRef stepRef, String text, boolean use) {
        return transaction.changeQuietly(student, stepRef, before -> code.settleSpare(before.id(), text, use));
    }

    public StepProgress nextHint(Account student, StepRef stepRef, String taskId) {
        return transaction.changeTask(student, stepRef, taskId, change -> help.nextHint(change, taskId));
    }

    /** "Show me" for a question, which becomes assisted. */
    public StepProgress showAnswer(Account student, StepRef stepRef, String questionId) {
        return transaction.changeTask(student, stepRef, questionId, change -> help.showAnswer(change, questionId));
    }

    /** "Show me" for one goal, which becomes assisted. One that is assisted already may be shown again at any time. */
    public StepProgress showSolution(Account student, StepRef stepRef, String goalId) {
        return transaction.change(student, stepRef, change -> help.showSolution(change, goalId));
    }

    /** "Try it yourself": gives the step other numbers, if it has any, and lets its assisted goals be earned. */
    public StepProgress tryAlone(Account student, StepRef stepRef) {
        return transaction.change(student, stepRef, change -> help.tryAlone(change, SEEDS));
    }

    /** Continue. It is what completes a step that has no required task. */
    public StepProgress complete(Account student, StepRef stepRef) {
        return transaction.change(student, stepRef, change -> {
            if (!change.before.remaining().isEmpty()) {
                throw new RefusedException("Finish this step's tasks first.");
            }
            records.markCompleted(change.recordId(), change.now);
        });
    }

    private void saveSettings(StepProgressUpdate change, Map<String, Setting> changed) {
        String stored = change.before.stepRecord().settings();
        String kept = change.before
                .kit()
                .filter(kit -> hasBuild(changed))
                .map(kit -> SavedBuild.withUncutAsSpare(stored, kit))
                .orElse(stored);
        records.saveSettings(change.recordId(), SavedControlSettings.merge(kept, changed));
    }

    private static boolean hasBuild(Map<String, Setting> settings) {
        return settings.values().stream().anyMatch(Setting.Build.class::isInstance);
    }

    private LessonProgress inLesson(Account student, Lesson lesson, RenamedIds ids) {
        refuseIfDisabled(student);
        return transaction.reading(() -> new LessonProgress(
                student.role(),
                lesson,
                ids,
                records.inLesson(student.id(), lesson.id()),
                tasks.credits(student.id(), lesson.id()),
                pacings.ofStudent(student)));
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
