package dev.pinion.run;

import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Variant;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tries a run's very same settings and inputs on other students' numbers, so that a constant cannot pass for a formula. */
final class Trials {
    private static final int EXTRA_TICKS = 5 * SceneOptions.TICKS_PER_SECOND;

    private Trials() {}

    /**
     * The first other variant on which the goal is not met. It simulates, so keep it off threads that step live runs.
     *
     * @param recording of the run, taken as it met the goal
     */
    static Optional<Variant> failure(Scene scene, Recording recording, String goalId) {
        Goal goal = Objects.requireNonNull(scene.goals().get(goalId), goalId);
        Variant own = scene.variant(recording.seed());
        return IntStream.range(1, Variant.COUNT)
                .mapToObj(ahead -> scene.variant(own.index() + (long) ahead).values())
                .filter(values -> !values.equals(own.values()))
                .distinct()
                .limit(goal.trials())
                .flatMap(values -> scene.variants().stream()
                        .filter(variant -> variant.values().equals(values)))
                .filter(variant -> !passes(scene, variant, recording, goalId))
                .findFirst();
    }

    private static boolean passes(Scene scene, Variant variant, Recording recording, String goalId) {
        try {
            return new ScriptPlayer(scene, variant.index(), recording.script())
                    .playUntilMet(goalId, recording.ticks() + EXTRA_TICKS);
        } catch (RefusedException outOfRangeHere) {
            return false;
        }
    }
}
