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
 * @param reasonsMissed for each other goal, why not
 * @param mistakes a refused input or a fault, and what the run noticed as it was built
 */
record ScriptResult(Set<String> earned, Map<String, String> reasonsMissed, List<Diagnostic> mistakes) {
    /** To show up faults, a scene without goals is still run this long on its first variant. */
    private static final int FIRST_TICKS = 120 * SceneOptions.TICKS_PER_SECOND;

    /** The same, on each of the others. */
    private static final int OTHER_TICKS = 10 * SceneOptions.TICKS_PER_SECOND;

    /** Past that, a run that has taken this many substeps has been tried enough: a whipping chain would take minutes. */
    private static final long ENOUGH_SUBSTEPS = 200_000;

    static ScriptResult of(Scene scene, Variant variant, Script script) {
        ScriptResult result = new ScriptResult(new HashSet<>(), new HashMap<>(), new ArrayList<>());
        try {
            result.play(scene, variant, new ScriptPlayer(scene, variant.index(), script));
        } catch (RefusedException refused) {
            result.mistakes.add(new Diagnostic(
                    Diagnostic.Severity.ERROR,
                    scene.position(),
                    "a student could not do this: " + refused.getMessage()));
        }
        return result;
    }

    static int secondsWithoutGoals(Variant variant) {
        return (variant.index() == 0 ? FIRST_TICKS : OTHER_TICKS) / SceneOptions.TICKS_PER_SECOND;
    }

    private void play(Scene scene, Variant variant, ScriptPlayer player) {
        mistakes.addAll(player.attempt().simulation().warnings());
        int minTicks = !scene.goals().isEmpty() ? 0 : SceneOptions.ticks(secondsWithoutGoals(variant));
        player.playUntil(attempt -> {
            Simulation run = attempt.simulation();
            boolean longEnough =
                    run.tick() >= minTicks || (run.tick() >= OTHER_TICKS && run.substeps() >= ENOUGH_SUBSTEPS);
            boolean decided = collect(scene, attempt) && longEnough;
            return decided && !player.hasInputsLeft();
        });
        player.attempt().simulation().fault().ifPresent(mistakes::add);
    }

    /** Takes note of the attempt's verdicts, and returns whether it has nothing more to earn. */
    private boolean collect(Scene scene, Attempt attempt) {
        attempt.goals().gradeClaims();
        boolean decided = true;
        for (String goal : scene.goals().keySet()) {
            GoalVerdict verdict = attempt.goals().verdict(goal);
            switch (verdict.status()) {
                case PASSED -> earned.add(goal);
                case FAILED_TRIAL -> reasonsMissed.put(goal, "its trial with " + verdict.note() + " fails");
                case RULED_OUT ->
                    reasonsMissed.computeIfAbsent(
                            goal,
                            id -> "it is ruled out at t = "
                                    + seconds(attempt.simulation().tick()));
                case OPEN, TOO_EARLY, CLAIMED -> decided &= earned.contains(goal);
            }
        }
        return decided;
    }

    String reasonMissed(String goal) {
        return reasonsMissed.getOrDefault(goal, "the run ends first");
    }

    private static String seconds(int tick) {
        return String.format(Locale.ROOT, "%.2f s", (double) tick / SceneOptions.TICKS_PER_SECOND);
    }
}
