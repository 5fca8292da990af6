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

/** Plays a scene's solution for "Show me". It leaves out what it can of the parts that meet goals which were not given away. */
final class SolutionPlayback {
    private final ScriptPlayer player;
    private final Set<String> goalsToShow;

    SolutionPlayback(Scene scene, StepProgress progress, Script solution) {
        player = new ScriptPlayer(scene, progress.seed(), solution);
        goalsToShow = progress.assistedGoals().stream().map(Task::id).collect(Collectors.toCollection(HashSet::new));
        int skip = ticksToSkip(new ScriptPlayer(scene, progress.seed(), solution));
        while (player.ticksPlayed() < skip) {
            player.advance();
        }
    }

    /** Up to the first tick of the script's last restart before it meets a goal to show. */
    private int ticksToSkip(ScriptPlayer trial) {
        int skip = 0;
        while (trial.hasInputsLeft()
                && !trial.attempt().ended()
                && goalsToShow.stream()
                        .noneMatch(
                                goal -> trial.attempt().simulation().goal(goal).met())) {
            Attempt before = trial.attempt();
            trial.advance();
            skip = trial.attempt() == before ? skip : trial.ticksPlayed();
        }
        return skip;
    }

    Attempt attempt() {
        return player.attempt();
    }

    /** Its inputs stop once the goals to show have been met. After that the world may still move, but the controls are the student's again. */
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
