package dev.pinion.run;

import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * What a script earns on one variant.
 *
 * @param earned the goals that were met and passed their trials
 * @param excuses for each other goal, why not
 * @param mistakes a refused input or a fault, and what the run noticed as it was built
 */
record ScriptResult(Set<String> earned, Map<String, String> excuses, List<Diagnostic> mistakes) {
    /** A scene without goals is still run this long, to show up faults. */
    private static final int TICKS_WITHOUT_GOALS = SceneOptions.TICKS_PER_SECOND;

    static ScriptResult of(Scene scene, Variant variant, Script script) {
        ScriptResult outcome = new ScriptResult(new HashSet<>(), new HashMap<>(), new ArrayList<>());
        try {
            outcome.play(scene, new Rehearsal(scene, variant.index(), script));
        } catch (RefusedException refused) {
            outcome.mistakes.add(new Diagnostic(
                    Diagnostic.Severity.ERROR,
                    scene.position(),
                    "a student could not do this: " + refused.getMessage()));
        }
        return outcome;
    }

    private void play(Scene scene, Rehearsal rehearsal) {
        mistakes.addAll(rehearsal.simulation().warnings());
        boolean open = true;
        while (open && !rehearsal.simulation().ended()) {
            rehearsal.step();
            Simulation run = rehearsal.simulation();
            boolean undecided = scene.goals().isEmpty() && run.tick() < TICKS_WITHOUT_GOALS;
            for (GoalState goal : run.goals()) {
                if (!earned.contains(goal.id())) {
                    judge(scene, run, goal);
                    undecided |= !(goal.met() || goal.ruledOut());
                }
            }
            open = undecided || rehearsal.hasInputsLeft();
        }
        rehearsal.simulation().fault().ifPresent(mistakes::add);
    }

    private void judge(Scene scene, Simulation run, GoalState goal) {
        if (goal.ruledOut()) {
            excuses.putIfAbsent(goal.id(), "it is ruled out at t = " + seconds(run.tick()));
        } else if (goal.metAtTick().orElse(-1) == run.tick()) {
            Trials.failure(scene, run.recording(), goal.id())
                    .ifPresentOrElse(
                            other -> excuses.put(goal.id(), "its trial with " + other.describe() + " fails"),
                            () -> earned.add(goal.id()));
        }
    }

    String excuse(String goal) {
        return excuses.getOrDefault(goal, "the run ends first");
    }

    private static String seconds(int tick) {
        return String.format(Locale.ROOT, "%.2f s", (double) tick / SceneOptions.TICKS_PER_SECOND);
    }
}
