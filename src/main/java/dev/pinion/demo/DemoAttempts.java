package dev.pinion.demo;

import dev.pinion.progress.StepProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** Simulates a made-up student's attempts. */
final class DemoAttempts {
    /** How long they watch after their last input, if the goals are still undecided, before they give up. */
    private static final int WATCH_TICKS = 12 * SceneOptions.TICKS_PER_SECOND;

    private static final int MIN_TICKS = 2 * SceneOptions.TICKS_PER_SECOND;

    private DemoAttempts() {}

    /** One result for each time that the script starts the scene, leaving out those that earned nothing on the way. */
    static List<AttemptResult> play(Scene scene, StepProgress progress, Script script) {
        var player = new ScriptPlayer(scene, progress.seed(), script, progress::visible);
        int lastInput =
                script.inputs().isEmpty() ? 0 : script.inputs().getLast().tick();
        boolean solution = scene.solution(progress.variant()).equals(Optional.of(script));
        var attempts = new LinkedHashSet<>(List.of(player.attempt()));
        player.playUntil(
                attempt -> {
                    attempts.add(attempt);
                    attempt.goals().gradeClaims();
                    return attempt.simulation().tick() >= MIN_TICKS
                            && attempt.goals().decided()
                            && attempt.simulation().point().isPresent()
                                    == scene.experiment().isPresent();
                },
                solution ? Integer.MAX_VALUE : lastInput + WATCH_TICKS);
        return attempts.stream()
                .filter(attempt ->
                        attempt == player.attempt() || !attempt.goals().passed().isEmpty())
                .map(attempt -> attempt.result(attempt.simulation().recording())
                        .withPoint(attempt.simulation().point()))
                .toList();
    }
}
