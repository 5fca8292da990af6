package dev.pinion.workflow;

import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.progress.PassEvidence;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.GoalState;
import dev.pinion.run.Recording;
import dev.pinion.run.Rehearsal;
import dev.pinion.run.Trials;
import dev.pinion.scene.Goal;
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

    enum Verdict {
        PASSES,
        FAILS,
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

    Verdict judge(PassEvidence pass) {
        return switch (pass) {
            case PassEvidence.ByAnswer answer -> mark(answer);
            case PassEvidence.ByRun run ->
                ticksLeft <= 0 ? Verdict.NOT_TRIED : replay(Recording.decode(run.recording()));
        };
    }

    private Verdict mark(PassEvidence.ByAnswer answer) {
        return step.question(taskId)
                .map(question -> question instanceof ChoiceQuestion choice && !choice.offers(answer.response())
                        ? Verdict.NOT_TRIED
                        : verdict(question.mark(answer.response(), step.variant(answer.seed())) instanceof Mark.Right))
                .orElse(Verdict.FAILS);
    }

    private Verdict replay(Recording recording) {
        return verdict(step.scene()
                .filter(scene -> scene.goals().containsKey(taskId) && meets(scene, recording))
                .isPresent());
    }

    private boolean meets(Scene scene, Recording recording) {
        List<Goal> goals = List.copyOf(scene.goals().values());
        int index = List.copyOf(scene.goals().keySet()).indexOf(taskId);
        try {
            var rehearsal = new Rehearsal(scene, recording.seed(), onControlsOf(scene, recording));
            for (int tick = 1;
                    tick <= recording.ticks() + GRACE_TICKS
                            && !rehearsal.simulation().ended();
                    tick++) {
                ticksLeft--;
                rehearsal.step();
                GoalState state = rehearsal.simulation().goals().get(index);
                if (state.met()) {
                    ticksLeft -= (long) tick * goals.get(index).trials();
                    // As in a live run, the trials get only the inputs that were made before the goal was met.
                    return Trials.failure(scene, rehearsal.simulation().recording(), taskId)
                            .isEmpty();
                }
            }
            return false;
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

    private static Verdict verdict(boolean passes) {
        return passes ? Verdict.PASSES : Verdict.FAILS;
    }
}
