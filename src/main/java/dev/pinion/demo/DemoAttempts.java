package dev.pinion.demo;

import dev.pinion.formula.Truth;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.GoalState;
import dev.pinion.run.Rehearsal;
import dev.pinion.run.Simulation;
import dev.pinion.run.Trials;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.DoubleSupplier;

/** Simulates a made-up student's runs, and judges them as a live run is judged. */
final class DemoAttempts {
    /** How long they watch after their last input, if the goals are still undecided, before they give up. */
    private static final int PATIENCE_TICKS = 12 * SceneOptions.TICKS_PER_SECOND;

    private static final int MIN_TICKS = 2 * SceneOptions.TICKS_PER_SECOND;

    private DemoAttempts() {}

    static AttemptResult attempt(Scene scene, long seed, Script script) {
        var rehearsal = new Rehearsal(scene, seed, script);
        int lastInput =
                script.inputs().isEmpty() ? 0 : script.inputs().getLast().tick();
        boolean solution = scene.solution(scene.variant(seed)).equals(Optional.of(script));
        var met = new HashSet<String>();
        for (int tick = 0; !rehearsal.simulation().ended() && (solution || tick < lastInput + PATIENCE_TICKS); tick++) {
            rehearsal.step();
            Simulation run = rehearsal.simulation();
            List<GoalState> goals = run.goals();
            for (GoalState goal : goals) {
                if (goal.metAtTick().orElse(-1) == run.tick()
                        && Trials.failure(scene, run.recording(), goal.id()).isEmpty()) {
                    met.add(goal.id());
                }
            }
            if (run.tick() >= MIN_TICKS && goals.stream().allMatch(goal -> goal.met() || goal.ruledOut())) {
                break;
            }
        }
        return new AttemptResult(UUID.randomUUID(), rehearsal.simulation().recording(), met);
    }

    /** What an untouched run makes of a prediction. NaN if its moment never comes. */
    static double measure(Scene scene, long seed, Prediction prediction) {
        var run = new Simulation(scene, seed, Map.of());
        DoubleSupplier measure = run.watch(prediction.measure());
        DoubleSupplier moment = run.watch(prediction.moment());
        while (!run.ended()) {
            run.advance();
            if (Truth.holds(moment)) {
                return measure.getAsDouble();
            }
        }
        return Double.NaN;
    }
}
