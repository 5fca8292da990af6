package dev.pinion.live.play;

import dev.pinion.run.Simulation;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Passes a student's inputs to a simulation, and knows what they are holding: buttons, bodies, the steering. */
final class HeldInputs {
    /** A press, its release, and the next press. */
    private static final int MAX_WAITING = 3;

    private final Map<String, Control> controls;
    private final Supplier<Simulation> simulation;
    /** A press and its release within one tick would cancel out, so each button makes one move in a tick. */
    private final Map<String, Deque<Input>> buttonMoves = new HashMap<>();

    private final Set<String> movedThisTick = new HashSet<>();
    private final Set<String> dragged = new HashSet<>();
    private boolean steering;

    HeldInputs(Map<String, Control> controls, Supplier<Simulation> simulation) {
        this.controls = controls;
        this.simulation = simulation;
    }

    boolean isButton(String control) {
        return controls.get(control) instanceof Control.Switch button && button.hold();
    }

    void apply(Input input) {
        if (input instanceof Input.Set set
                && controls.get(set.control()) instanceof Control.Switch button
                && button.hold()) {
            Deque<Input> moves = buttonMoves.computeIfAbsent(button.id(), id -> new ArrayDeque<>());
            moves.add(new Input.Set(button.id(), button.accept(set.setting())));
            if (moves.size() > MAX_WAITING) {
                moves.remove();
            }
            moveButtons();
            return;
        }
        simulation.get().apply(input);
        switch (input) {
            case Input.Drag drag -> dragged.add(drag.part());
            case Input.Release release -> dragged.remove(release.part());
            case Input.Move move -> steering = move.x() != 0 || move.y() != 0;
            case Input.Set unused -> {}
        }
    }

    void afterTick() {
        movedThisTick.clear();
        moveButtons();
    }

    /** For when the page has gone, and so cannot. */
    void letGo() {
        List.copyOf(dragged).forEach(part -> apply(new Input.Release(part)));
        if (steering) {
            apply(new Input.Move(0, 0));
        }
        movedThisTick.clear();
        buttonMoves.forEach((button, moves) -> {
            moves.clear();
            moves.add(new Input.Set(button, new Setting.Flag(false)));
        });
        moveButtons();
    }

    /** Before the first tick a change would count as a starting setting, so a press waits for that tick. */
    private void moveButtons() {
        buttonMoves.forEach((button, moves) -> {
            if (!moves.isEmpty() && simulation.get().tick() > 0 && movedThisTick.add(button)) {
                simulation.get().apply(moves.remove());
            }
        });
    }
}
