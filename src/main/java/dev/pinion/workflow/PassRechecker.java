package dev.pinion.workflow;

import static java.util.Objects.requireNonNull;

import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Step;
import dev.pinion.progress.PassEvidence;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.Recording;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import java.util.LinkedHashMap;
import java.util.List;

/** Judges past passes of one task as a new revision would, until its allowance of simulation is spent. */
final class PassRechecker {
    /** A goal that is now met a little later would still have been met by a student who was watching. */
    private static final int GRACE_TICKS = 5 * SceneOptions.TICKS_PER_SECOND;

    enum Result {
        PASSES,
        FAILS,
        FAILED_ALREADY,
        NOT_TRIED
    }

    private final Step step;
    private final String taskId;
    private long ticksLeft;

    PassRechecker(Step step, String taskId, long ticks) {
        this.step = step;
        this.taskId = taskId;
        this.ticksLeft = ticks;
    }

    /** @param served judges as the revision that is being replaced does */
    Result compare(PassEvidence pass, PassRechecker served) {
        Result result = check(pass);
        return result == Result.FAILS && served.check(pass) == Result.FAILS ? Result.FAILED_ALREADY : result;
    }

    private Result check(PassEvidence pass) {
        return switch (pass) {
            case PassEvidence.ByAnswer answer -> mark(answer);
            case PassEvidence.ByRun run ->
                ticksLeft <= 0 ? Result.NOT_TRIED : replay(Recording.decode(run.recording()));
        };
    }

    private Result mark(PassEvidence.ByAnswer answer) {
        return step.question(taskId)
                .map(question -> question.describe(answer.response(), step.variant(answer.seed()))
                                .isEmpty()
                        ? Result.NOT_TRIED
                        : result(question.mark(answer.response(), step.variant(answer.seed())) instanceof Mark.Right))
                .orElse(Result.FAILS);
    }

    private Result replay(Recording recording) {
        return result(step.scene()
                .filter(scene -> scene.goals().containsKey(taskId) && meets(scene, recording))
                .isPresent());
    }

    private boolean meets(Scene scene, Recording recording) {
        try {
            var player = new ScriptPlayer(scene, recording.seed(), onControlsOf(scene, recording));
            boolean met = player.playUntilMet(taskId, recording.ticks() + GRACE_TICKS);
            int trials = met ? requireNonNull(scene.goals().get(taskId)).trials() : 0;
            ticksLeft -= player.ticksPlayed() * (1L + trials);
            if (met) {
                player.attempt().goals().gradeClaims();
            }
            return player.attempt().goals().passed().contains(taskId);
        } catch (RefusedException noLongerAllowed) {
            return false;
        }
    }

    /** A control that has been taken away fails nobody by itself: what counts is whether the goal is met without it. */
    private static Script onControlsOf(Scene scene, Recording recording) {
        var controls = scene.controls(scene.variant(recording.seed())).keySet();
        var settings = new LinkedHashMap<>(recording.script().settings());
        settings.keySet().retainAll(controls);
        List<Script.Timed> inputs = recording.script().inputs().stream()
                .filter(timed -> !(timed.input() instanceof Input.Set set) || controls.contains(set.control()))
                .toList();
        return new Script(settings, inputs);
    }

    private static Result result(boolean passes) {
        return passes ? Result.PASSES : Result.FAILS;
    }
}
