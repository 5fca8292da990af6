package dev.pinion.live.play;

import dev.pinion.lesson.Task;
import dev.pinion.progress.StepProgress;
import dev.pinion.run.Attempt;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Plays a scene's solution for "Show me". Its inputs stop once the goals that were given away have been met. */
final class SolutionPlayback {
    private final ScriptPlayer player;
    private final Set<String> goalsToShow;

    SolutionPlayback(Scene scene, StepProgress progress, Script solution) {
        player = new ScriptPlayer(scene, progress.seed(), solution);
        goalsToShow = progress.assistedGoals().stream().map(Task::id).collect(Collectors.toCollection(HashSet::new));
    }

    Attempt attempt() {
        return player.attempt();
    }

    /** After this the world may still move, but the controls are the student's again. */
    boolean showing() {
        return !goalsToShow.isEmpty() && !attempt().ended();
    }

    void advance() {
        if (showing()) {
            player.advance();
            goalsToShow.removeIf(goal -> attempt().simulation().goal(goal).met());
        } else {
            attempt().advance();
        }
    }
}
