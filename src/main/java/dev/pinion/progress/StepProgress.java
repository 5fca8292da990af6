package dev.pinion.progress;

import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One student's progress at one step, as it was when it was read, and the rules for what they may see and do there. */
public final class StepProgress {
    /** Failed attempts, or wrong answers, after which "Show me" unlocks. */
    private static final int FAILURES_BEFORE_HELP = 3;

    private final StepRef stepRef;
    private final StepRecord stepRecord;
    private final RenamedIds ids;
    private final TaskProgressRows tasks;
    private final PastRevisions revisions;

    StepProgress(
            StepRef stepRef, StepRecord stepRecord, RenamedIds ids, TaskProgressRows tasks, PastRevisions revisions) {
        this.stepRef = stepRef;
        this.stepRecord = stepRecord;
        this.ids = ids;
        this.tasks = tasks;
        this.revisions = revisions;
    }

    public StepRef stepRef() {
        return stepRef;
    }

    public long seed() {
        return stepRecord.seed();
    }

    public Variant variant() {
        return stepRef.step().variant(seed());
    }

    /** A question that is done or locked keeps the numbers that it was answered on, even if the step has got others. */
    public long seedOf(String questionId) {
        TaskProgressRows.PredictionRow prediction = tasks.predictions().get(questionId);
        if (prediction != null) {
            return prediction.seed();
        }
        List<Answer> given = allAnswers(questionId);
        return done(questionId) && !given.isEmpty() ? given.getLast().seed() : seed();
    }

    public StepStatus status() {
        return stepRecord.status(stepRef.step(), tasks.credits());
    }

    /** The last settings, less any that this revision's controls no longer accept. */
    public Map<String, Setting> settings() {
        return stepRef.step()
                .scene()
                .map(scene -> SavedControlSettings.decode(stepRecord.settings(), scene.controls(variant())))
                .orElse(Map.of());
    }

    /** Empty if the step has no kit. */
    public Optional<SavedBuild> savedBuild() {
        return kit().map(kit -> SavedBuild.read(stepRecord.settings(), kit));
    }

    Optional<Control.Kit> kit() {
        return stepRef.step().scene().flatMap(scene -> scene.kit(variant()));
    }

    public Optional<Double> bestScore() {
        return Optional.ofNullable(stepRecord.bestScore());
    }

    public Optional<TaskCredit> credit(String taskId) {
        return Optional.ofNullable(tasks.credits().get(taskId));
    }

    public boolean done(String taskId) {
        return tasks.credits().containsKey(taskId);
    }

    /** False while the task waits for the one named by its {@code after}, and for an id that is no task. */
    public boolean visible(String taskId) {
        return stepRef.step().task(taskId).filter(this::visible).isPresent();
    }

    public List<Task> visibleTasks() {
        return stepRef.step().tasks().stream().filter(this::visible).toList();
    }

    /** Whether the student's own work would earn the task now. An assisted goal can be, on a seed whose solution is unseen. */
    public boolean canEarn(Task task) {
        return !done(task.id()) || (isAssistedGoal(task) && !solutionShown());
    }

    /** The required tasks that are not done, hidden ones included. None once the step is complete. */
    public List<Task> remaining() {
        return stepRef.step().tasks().stream()
                .filter(task -> !stepRecord.completed() && !task.optional() && !done(task.id()))
                .toList();
    }

    /** Those given on the question's present numbers, oldest first. */
    public List<Answer> answers(String questionId) {
        return allAnswers(questionId).stream()
                .filter(answer -> answer.seed() == seedOf(questionId))
                .toList();
    }

    /** What the student has written and not handed in. */
    public Optional<String> draft(String questionId) {
        return Optional.ofNullable(tasks.drafts().get(questionId));
    }

    /** On any numbers, so that new numbers bring no new tries. */
    public int tries(String questionId) {
        return allAnswers(questionId).size();
    }

    public Optional<LockedPrediction> lockedPrediction(String questionId) {
        return Optional.ofNullable(tasks.predictions().get(questionId)).map(TaskProgressRows.PredictionRow::locked);
    }

    /** Whether the scene must wait for the student to lock a prediction. */
    public boolean needsPrediction() {
        return openPredictions().anyMatch(prediction -> !tasks.predictions().containsKey(prediction.id()));
    }

    public List<PendingPrediction> pendingPredictions() {
        return openPredictions()
                .flatMap(prediction -> Stream.ofNullable(tasks.predictions().get(prediction.id()))
                        .map(row -> new PendingPrediction(prediction, row, this, revisions)))
                .toList();
    }

    /** The hints whose use has been recorded. No others may be sent. */
    public List<Prose> hints(Task task) {
        return task.hints().stream()
                .limit(tasks.hintsShown().getOrDefault(task.id(), 0))
                .toList();
    }

    /** Whether "Show me" has been recorded for this seed. Until then the solution may not be sent. */
    public boolean solutionShown() {
        return stepRecord.solutionShown();
    }

    /** The goals that "Show me" gave away, and that have not been earned since. */
    public List<Task> assistedGoals() {
        return stepRef.step().tasks().stream().filter(this::isAssistedGoal).toList();
    }

    /**
     * The goal that "Show me" would give away: one whose hints are used up, or else the required one with the most hints
     * taken, or else the first. Empty if every goal in sight is done.
     */
    public Optional<Task> stuckGoal() {
        return visibleTasks().stream()
                .filter(task -> task.kind() == Task.Kind.GOAL && !done(task.id()))
                .min(Comparator.comparing((Task goal) -> !hintsSpent(goal))
                        .thenComparing(Task::optional)
                        .thenComparing(goal -> -hints(goal).size()));
    }

    /** How many more tries must fail before "Show me" unlocks for the task. Its last hint makes that 0. */
    public int failuresUntilShowMe(Task task) {
        int failures = task.kind() == Task.Kind.GOAL ? stepRecord.failures() : tries(task.id());
        return hintsSpent(task) ? 0 : Math.max(0, FAILURES_BEFORE_HELP - failures);
    }

    String storedId(String taskId) {
        return ids.task(stepRef.step(), taskId);
    }

    StepRecord stepRecord() {
        return stepRecord;
    }

    private boolean visible(Task task) {
        return done(task.id()) || task.after().map(this::done).orElse(true);
    }

    private boolean isAssistedGoal(Task task) {
        return task.kind() == Task.Kind.GOAL && tasks.credits().get(task.id()) == TaskCredit.ASSISTED;
    }

    private List<Answer> allAnswers(String questionId) {
        return tasks.answers().getOrDefault(questionId, List.of());
    }

    private Stream<Prediction> openPredictions() {
        return stepRef.step().questions().stream()
                .filter(question -> question instanceof Prediction && visible(question.task()) && !done(question.id()))
                .map(Prediction.class::cast);
    }

    private boolean hintsSpent(Task task) {
        return !task.hints().isEmpty() && hints(task).size() == task.hints().size();
    }
}
