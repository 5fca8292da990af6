package dev.pinion.progress;

import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One student's work on one step, as it was when it was read, and the rules for what they may see of it. */
public final class StepProgress {
    /** Failed runs, or wrong answers, after which "Show me" unlocks. */
    private static final int FAILURES_BEFORE_HELP = 3;

    private final StepRef stepRef;
    private final StepRecord record;
    private final RenamedIds ids;
    private final Map<String, TaskCredit> credits;
    private final Map<String, List<Answer>> answers;
    private final Map<String, LockedPrediction> lockedPredictions;
    private final Map<String, Integer> hintsShown;

    StepProgress(StepRef stepRef, StepRecord record, RenamedIds ids, TaskStore tasks) {
        this.stepRef = stepRef;
        this.record = record;
        this.ids = ids;
        credits = ids.asSeenBy(stepRef.step(), tasks.credits(record.id()));
        answers = ids.asSeenBy(stepRef.step(), tasks.answers(record.id(), record.seed()));
        lockedPredictions = ids.asSeenBy(stepRef.step(), tasks.lockedPredictions(record.id()));
        hintsShown = ids.asSeenBy(stepRef.step(), tasks.hintsShown(record.id()));
    }

    public StepRef stepRef() {
        return stepRef;
    }

    public long seed() {
        return record.seed();
    }

    public Variant variant() {
        return stepRef.step().variant(seed());
    }

    public StepStatus state() {
        return LessonProgress.stateOf(stepRef.step(), record, credits);
    }

    /** The last settings, less any that this revision's controls no longer accept. */
    public Map<String, Setting> settings() {
        return stepRef.step()
                .scene()
                .map(scene -> SavedSettings.decode(record.settings(), scene.controls(variant())))
                .orElse(Map.of());
    }

    public Optional<TaskCredit> credit(String taskId) {
        return Optional.ofNullable(credits.get(taskId));
    }

    public boolean done(String taskId) {
        return credits.containsKey(taskId);
    }

    /** False while the task waits for the one named by its {@code after}, and for an id that is no task. */
    public boolean visible(String taskId) {
        return stepRef.step().task(taskId).filter(this::visible).isPresent();
    }

    public List<Task> visibleTasks() {
        return stepRef.step().tasks().stream().filter(this::visible).toList();
    }

    /** The required tasks that are not done, hidden ones included. None once the step is complete. */
    public List<Task> remaining() {
        return stepRef.step().tasks().stream()
                .filter(task -> !record.completed() && !task.optional() && !done(task.id()))
                .toList();
    }

    /** Oldest first. */
    public List<Answer> answers(String questionId) {
        return answers.getOrDefault(questionId, List.of());
    }

    public Optional<LockedPrediction> lockedPrediction(String questionId) {
        return Optional.ofNullable(lockedPredictions.get(questionId));
    }

    /** Whether the run must wait for the student to lock a prediction. */
    public boolean held() {
        return openPredictions().stream().anyMatch(question -> !lockedPredictions.containsKey(question.id()));
    }

    /** The locked predictions that a run has yet to measure. */
    public List<Prediction> awaitingOutcome() {
        return openPredictions().stream()
                .filter(question -> lockedPredictions.containsKey(question.id()))
                .toList();
    }

    /** The hints whose use has been recorded. No others may be sent. */
    public List<Prose> hints(Task task) {
        return task.hints().stream()
                .limit(hintsShown.getOrDefault(task.id(), 0))
                .toList();
    }

    /** Whether "Show me" has been recorded. Until then the solution may not be sent. */
    public boolean solutionShown() {
        return record.solutionShown();
    }

    /** How many more runs must fail before "Show me" unlocks for the scene. A goal's last hint makes it 0. */
    public int failuresUntilSolution() {
        boolean hintsSpent = visibleTasks().stream()
                .anyMatch(task -> task.kind() == Task.Kind.GOAL && !done(task.id()) && hintsSpent(task));
        return solutionShown() || hintsSpent ? 0 : stillNeeded(record.attempts() - record.passes());
    }

    /** As {@link #failuresUntilSolution}, for the answer to a question. */
    public int failuresUntilAnswer(Question question) {
        return hintsSpent(question.task())
                ? 0
                : stillNeeded(answers(question.id()).size());
    }

    String storedId(String taskId) {
        return ids.task(stepRef.step(), taskId);
    }

    long recordId() {
        return record.id();
    }

    private boolean visible(Task task) {
        return done(task.id()) || task.after().map(this::done).orElse(true);
    }

    private List<Prediction> openPredictions() {
        return stepRef.step().questions().stream()
                .filter(question -> question instanceof Prediction && visible(question.task()) && !done(question.id()))
                .map(Prediction.class::cast)
                .toList();
    }

    private boolean hintsSpent(Task task) {
        return !task.hints().isEmpty() && hints(task).size() == task.hints().size();
    }

    private static int stillNeeded(int failures) {
        return Math.max(0, FAILURES_BEFORE_HELP - failures);
    }
}
