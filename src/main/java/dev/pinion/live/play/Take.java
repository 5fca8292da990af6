package dev.pinion.live.play;

import dev.pinion.formula.Truth;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.StepProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Recording;
import dev.pinion.run.Rehearsal;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One go at a scene, from tick 0 until the next reset: the student's own, a solution being shown, or a replay. */
public final class Take {
    record Gauge(String prediction, DoubleSupplier measure, DoubleSupplier moment) {}

    final Map<String, Verdict> verdicts = new HashMap<>();
    /** For the predictions that were locked before this take began, until each has been read. */
    final List<Gauge> gauges = new ArrayList<>();
    /** The goals that were met before the task that they come after. */
    final Set<String> metTooEarly = new HashSet<>();

    private final UUID id = UUID.randomUUID();
    private final Rehearsal rehearsal;
    private final boolean own;
    private final HeldInputs hands;
    private final Map<String, DoubleSupplier> hiddenConditions = new HashMap<>();
    private UUID world = UUID.randomUUID();
    private int scriptTicksLeft;
    private boolean showing;
    private @Nullable Recording recorded;

    private Take(Scene scene, long seed, Script script, boolean own) {
        this.own = own;
        rehearsal = new Rehearsal(scene, seed, script);
        hands = new HeldInputs(scene.controls(scene.variant(seed)), rehearsal::simulation);
        scriptTicksLeft =
                script.inputs().isEmpty() ? 0 : script.inputs().getLast().tick() + 1;
        showing = !own;
    }

    static Take own(Scene scene, StepProgress progress, Map<String, Setting> settings) {
        var take = new Take(scene, progress.seed(), new Script(settings, List.of()), true);
        Simulation simulation = take.simulation();
        for (Prediction prediction : progress.awaitingOutcome()) {
            take.gauges.add(new Gauge(
                    prediction.id(), simulation.watch(prediction.measure()), simulation.watch(prediction.moment())));
        }
        for (Goal goal : scene.goals().values()) {
            if (!progress.visible(goal.id())) {
                take.hiddenConditions.put(goal.id(), simulation.watch(goal.when()));
            }
        }
        return take;
    }

    static Take shown(Scene scene, StepProgress progress, Script solution) {
        return new Take(scene, progress.seed(), solution, false);
    }

    public static Take replayed(Scene scene, Recording recording) {
        return new Take(scene, recording.seed(), recording.script(), false);
    }

    /** A solution's inputs may start it again, so this can change within a take. */
    public Simulation simulation() {
        return rehearsal.simulation();
    }

    /** Names the present simulation, for a thread that must not hold it. */
    UUID world() {
        return world;
    }

    HeldInputs hands() {
        return hands;
    }

    boolean isOwn() {
        return own;
    }

    /** True while a solution still has inputs to make or goals to meet. */
    boolean showing() {
        return showing && !simulation().ended();
    }

    /** Whether a goal that was hidden as this take began has its condition true at this tick. */
    boolean holdsNow(String goal) {
        return Truth.holds(hiddenConditions.getOrDefault(goal, () -> 0));
    }

    /** The settings to save, or to start again from. A button is down only while a finger is on it. */
    Map<String, Setting> lastingSettings() {
        var settings = new LinkedHashMap<>(simulation().settings());
        settings.keySet().removeIf(hands::isButton);
        return settings;
    }

    public void step() {
        Simulation before = simulation();
        rehearsal.makeInputs();
        simulation().advance();
        if (simulation() != before) {
            world = UUID.randomUUID();
        }
        hands.afterTick();
        if (showing && --scriptTicksLeft <= 0) {
            showing = simulation().goals().stream().anyMatch(goal -> !goal.met() && !goal.ruledOut());
        }
    }

    boolean hasUnrecordedTicks() {
        return recorded == null || recorded.ticks() < simulation().tick();
    }

    Recording record() {
        recorded = simulation().recording();
        return recorded;
    }

    /** The take as last recorded. */
    AttemptResult attempt() {
        Set<String> passed = verdicts.entrySet().stream()
                .filter(goal -> goal.getValue().passed())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return new AttemptResult(id, recorded == null ? record() : recorded, passed);
    }
}
