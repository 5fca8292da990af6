package dev.pinion.course;

import dev.pinion.run.GoalState;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.List;

/** Tries each student's solution of a challenge on every other student's numbers. */
final class Neighbours {
    private Neighbours() {}

    /** The pairs of variants for which copying works. */
    static List<String> whoCanCopy(String lesson, String step) {
        Scene scene = Course.lesson(lesson).step(step).orElseThrow().scene().orElseThrow();
        List<String> pairs = new ArrayList<>();
        for (Variant author : scene.variants()) {
            for (Variant copier : scene.variants()) {
                if (copier.index() != author.index()
                        && meetsEveryGoal(new ScriptPlayer(
                                scene, copier.index(), scene.solution(author).orElseThrow()))) {
                    pairs.add(copier.describe() + " from " + author.describe());
                }
            }
        }
        return pairs;
    }

    private static boolean meetsEveryGoal(ScriptPlayer player) {
        return player.playUntil(attempt -> attempt.simulation().goals().stream().allMatch(GoalState::met));
    }
}
