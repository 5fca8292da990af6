package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Role;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One student's way through one lesson, as it was when it was read. The rules of gating are here. */
public final class LessonProgress {
    private final Lesson lesson;
    private final RenamedIds ids;
    private final Map<String, Map<String, TaskCredit>> credits;
    private final Map<String, StepStatus> statuses = new HashMap<>();
    private final Map<String, StepRecord> recordsByStep = new HashMap<>();
    private final Optional<StepRecord> latest;
    private final Pacing pacing;

    LessonProgress(
            Role role,
            Lesson lesson,
            RenamedIds ids,
            List<StepRecord> records,
            Map<String, Map<String, TaskCredit>> credits,
            Pacing pacing) {
        this.lesson = lesson;
        this.ids = ids;
        this.credits = credits;
        this.pacing = pacing;
        records.forEach(stepRecord -> recordsByStep.put(stepRecord.stepId(), stepRecord));
        latest = records.stream()
                .filter(stepRecord -> stepRecord.begun() && stepOf(stepRecord).isPresent())
                .max(Comparator.comparing(StepRecord::openedAt).thenComparing(StepRecord::id));

        // A teacher must be able to put any step before the class.
        boolean anyOrder = role != Role.STUDENT || lesson.gating() == Lesson.Gating.OPEN;
        boolean reached = true;
        for (Step step : lesson.steps()) {
            StepRecord stepRecord = recordsByStep.get(ids.step(step));
            reached |= pacing.startsAt(lesson.id(), ids.step(step));
            boolean held = pacing.holdsTo(lesson.id(), ids.step(step));
            // A step that was once open stays open, even if an edit has since put a new one before it.
            StepStatus status = stepRecord != null
                    ? stepRecord.status(step, creditsAt(step))
                    : reached || held ? StepStatus.OPEN : StepStatus.LOCKED;
            statuses.put(step.id(), status);
            reached &= status.complete() || anyOrder;
        }
    }

    public Lesson lesson() {
        return lesson;
    }

    public StepStatus status(Step step) {
        return requireNonNull(statuses.get(step.id()), "the step is of another lesson");
    }

    /** False while a teacher holds the student's class to other steps. */
    public boolean allowed(Step step) {
        return pacing.allows(lesson.id(), ids.step(step));
    }

    public boolean openedSince(Step step, Instant moment) {
        StepRecord stepRecord = recordsByStep.get(ids.step(step));
        return stepRecord != null
                && stepRecord.begun()
                && !stepRecord.openedAt().isBefore(moment);
    }

    public int stepsComplete() {
        return (int) statuses.values().stream().filter(StepStatus::complete).count();
    }

    /** How many steps a release has added since the student finished, that they have not done. */
    public int extraSteps() {
        return Collections.frequency(statuses.values(), StepStatus.EXTRA);
    }

    public boolean finished() {
        return firstIncomplete().isEmpty();
    }

    /** It is never locked. */
    public Optional<Step> firstIncomplete() {
        return lesson.steps().stream().filter(step -> !status(step).complete()).findFirst();
    }

    /** When the student last opened a step; empty if they have not started. */
    public Optional<Instant> lastOpened() {
        return latest.map(StepRecord::openedAt);
    }

    /** The step that the student had open last, or the first. If they have done the last of all, it is any that is left. */
    public Step resume() {
        Step step = latest.flatMap(this::stepOf).orElse(lesson.steps().getFirst());
        boolean atTheEnd =
                step.id().equals(lesson.steps().getLast().id()) && status(step).complete();
        return atTheEnd ? firstIncomplete().orElse(step) : step;
    }

    /** How many of the step's tasks were done in this way. */
    public int count(Step step, TaskCredit credit) {
        Map<String, TaskCredit> done = creditsAt(step);
        return (int) step.tasks().stream()
                .filter(task -> done.get(task.id()) == credit)
                .count();
    }

    private Map<String, TaskCredit> creditsAt(Step step) {
        return ids.asSeenBy(step, credits.getOrDefault(ids.step(step), Map.of()));
    }

    private Optional<Step> stepOf(StepRecord stepRecord) {
        return lesson.steps().stream()
                .filter(step -> ids.step(step).equals(stepRecord.stepId()))
                .findFirst();
    }
}
