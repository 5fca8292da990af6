package dev.pinion.bench;

import static java.util.Objects.requireNonNull;

import dev.pinion.catalog.StepRef;
import dev.pinion.geometry.Vec;
import dev.pinion.live.protocol.Request;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A student's round at one scene: they play its solution, and keep fiddling with a live slider or handle. */
record SimulatedScenePlay(Scene scene, long seed, Script script, int ticks) {
    private static final int MIN_TICKS = 10 * SceneOptions.TICKS_PER_SECOND;

    /** A page sends 30 inputs a second during a drag. These last a third of a second, and come every two. */
    private static final int TICKS_BETWEEN_MOVES = 2;

    private static final int MOVES_IN_A_DRAG = 10;
    private static final int TICKS_BETWEEN_DRAGS = 2 * SceneOptions.TICKS_PER_SECOND;

    static SimulatedScenePlay at(Scene scene, long seed) {
        Variant variant = scene.variant(seed);
        Script solution = scene.solution(variant).orElse(Script.UNTOUCHED);
        Map<String, Setting> settings = new Simulation(scene, seed, solution.settings()).settings();
        var inputs = new ArrayList<>(solution.inputs());
        scene.controls(variant).values().stream()
                .filter(control -> !scene.restartsOn(control.id()) && !changes(solution, control))
                .map(control -> drags(control, requireNonNull(settings.get(control.id()))))
                .filter(moves -> !moves.isEmpty())
                .findFirst()
                .ifPresent(inputs::addAll);
        inputs.sort(Comparator.comparingInt(Script.Timed::tick));
        int lastInput = inputs.isEmpty() ? 0 : inputs.getLast().tick();
        return new SimulatedScenePlay(
                scene,
                seed,
                new Script(solution.settings(), inputs),
                Math.max(MIN_TICKS, lastInput + TICKS_BETWEEN_DRAGS));
    }

    PagePlan plan(String token, StepRef stepRef) {
        var opening = new ArrayList<>(List.of(new Request.Reset().json()));
        script.settings()
                .forEach((control, setting) ->
                        opening.add(Request.of(new Input.Set(control, setting)).json()));
        opening.add(new Request.Play().json());
        List<PagePlan.Cue> cues = script.inputs().stream()
                .map(timed -> new PagePlan.Cue(
                        millis(timed.tick()), Request.of(timed.input()).json()))
                .toList();
        return new PagePlan(
                PagePlan.Manner.STUDENT,
                token,
                stepRef.lesson().id(),
                stepRef.step().id(),
                opening,
                cues,
                millis(ticks));
    }

    private static boolean changes(Script script, Control control) {
        return script.inputs().stream()
                .anyMatch(timed ->
                        timed.input() instanceof Input.Set set && set.control().equals(control.id()));
    }

    /** To and fro by a little, and back to where it was. Empty for a control that cannot be dragged. */
    private static List<Script.Timed> drags(Control control, Setting rest) {
        Setting aside = null;
        if (control instanceof Control.Slider slider && rest instanceof Setting.Amount(double value)) {
            aside = new Setting.Amount(
                    value + (value - slider.increment() < slider.min() ? 1 : -1) * slider.increment());
        } else if (control instanceof Control.Handle handle && rest instanceof Setting.Point(double x, double y)) {
            Vec near = handle.within().clamp(new Vec(x + 0.01, y + 0.01));
            aside = new Setting.Point(near.x(), near.y());
        }
        var moves = new ArrayList<Script.Timed>();
        for (int start = 0; aside != null && start < MIN_TICKS; start += TICKS_BETWEEN_DRAGS) {
            for (int move = 1; move <= MOVES_IN_A_DRAG; move++) {
                var input = new Input.Set(control.id(), move % 2 == 0 ? rest : aside);
                moves.add(new Script.Timed(start + move * TICKS_BETWEEN_MOVES, input));
            }
        }
        return moves;
    }

    private static long millis(int ticks) {
        return 1000L * ticks / SceneOptions.TICKS_PER_SECOND;
    }
}
