package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.school.Role;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One student's way through one lesson, as it was when it was read. The rules of gating are here. */
public final class LessonProgress {
    private final Lesson lesson;
    private final StoredIds ids;
    private final Map<String, Map<String, Credit>> credits;
    private final Map<String, StepState> states = new HashMap<>();
    private final Optional<Visit> latest;

    LessonProgress(
            Role role, Lesson lesson, StoredIds ids, List<Visit> visits, Map<String, Map<String, Credit>> credits) {
        this.lesson = lesson;
        this.ids = ids;
        this.credits = credits;
        var visitsByStep = new HashMap<String, Visit>();
        visits.forEach(visit -> visitsByStep.put(visit.stepId(), visit));
        latest = visits.stream()
                .filter(visit -> visit.begun() && stepOf(visit).isPresent())
                .max(Comparator.comparing(Visit::openedAt).thenComparing(Visit::id));

        // A teacher must be able to put any step before the class.
        boolean anyOrder = role != Role.STUDENT || lesson.gating() == Lesson.Gating.OPEN;
        boolean reached = true;
        for (Step step : lesson.steps()) {
            Visit visit = visitsByStep.get(ids.step(step));
            // A step that was once open stays open, even if an edit has since put a new one before it.
            StepState state =
                    visit != null ? stateOf(step, visit, creditsAt(step)) : reached ? StepState.OPEN : StepState.LOCKED;
            states.put(step.id(), state);
            reached &= state.complete() || anyOrder;
        }
    }

    public Lesson lesson() {
        return lesson;
    }

    public StepState state(Step step) {
        return requireNonNull(states.get(step.id()), "the step is of another lesson");
    }

    public int stepsComplete() {
        return (int) states.values().stream().filter(StepState::complete).count();
    }

    public boolean finished() {
        return firstIncomplete().isEmpty();
    }

    /** It is never locked. */
    public Optional<Step> firstIncomplete() {
        return lesson.steps().stream().filter(step -> !state(step).complete()).findFirst();
    }

    /** When the student last opened a step; empty if they have not started. */
    public Optional<Instant> lastOpened() {
        return latest.map(Visit::openedAt);
    }

    /** The step that the student had open last, or the first. */
    public Step resume() {
        return latest.flatMap(this::stepOf).orElse(lesson.steps().getFirst());
    }

    /** How many of the step's tasks were done in this way. */
    public int count(Step step, Credit credit) {
        Map<String, Credit> done = creditsAt(step);
        return (int) step.tasks().stream()
                .filter(task -> done.get(task.id()) == credit)
                .count();
    }

    private Map<String, Credit> creditsAt(Step step) {
        return ids.asSeenBy(step, credits.getOrDefault(ids.step(step), Map.of()));
    }

    private Optional<Step> stepOf(Visit visit) {
        return lesson.steps().stream()
                .filter(step -> ids.step(step).equals(visit.stepId()))
                .findFirst();
    }

    static StepState stateOf(Step step, Visit visit, Map<String, Credit> done) {
        return StepState.of(step, done, visit.completed(), visit.excused());
    }
}
