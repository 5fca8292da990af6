package dev.pinion.run;

import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a student is holding in one attempt: buttons, dragged bodies and the steering. */
final class HeldInputs {
    /** A press, its release, and the next press. */
    private static final int MAX_WAITING = 3;

    /** A press and its release within one tick would cancel out, so each button makes one move in a tick. */
    private final Map<String, Deque<Setting>> waitingMoves = new LinkedHashMap<>();

    private final Set<String> movedThisTick = new HashSet<>();
    private final Set<String> dragged = new LinkedHashSet<>();
    private boolean steering;

    void queueButton(String button, Setting position) {
        Deque<Setting> moves = trackButton(button);
        moves.add(position);
        if (moves.size() > MAX_WAITING) {
            moves.remove();
        }
    }

    /** Notes a button that may be down, and returns its waiting moves. */
    Deque<Setting> trackButton(String button) {
        return waitingMoves.computeIfAbsent(button, id -> new ArrayDeque<>());
    }

    /** Those that have been touched. */
    Set<String> buttons() {
        return waitingMoves.keySet();
    }

    /** The next move of each button that has not yet moved in this tick. */
    List<Input.Set> takeButtonMoves() {
        if (waitingMoves.isEmpty()) {
            return List.of();
        }
        var due = new ArrayList<Input.Set>();
        waitingMoves.forEach((button, moves) -> {
            if (!moves.isEmpty() && movedThisTick.add(button)) {
                due.add(new Input.Set(button, moves.remove()));
            }
        });
        return due;
    }

    /** Where each button that has moves waiting will be after the last of them. */
    Map<String, Setting> waitingButtonStates() {
        var states = new HashMap<String, Setting>();
        waitingMoves.forEach((button, moves) -> moves.forEach(position -> states.put(button, position)));
        return states;
    }

    void copyButtonsFrom(HeldInputs earlier) {
        earlier.waitingMoves.forEach((button, moves) -> trackButton(button).addAll(moves));
        movedThisTick.addAll(earlier.movedThisTick);
    }

    void nextTick() {
        movedThisTick.clear();
    }

    /** Notes an input, other than a button's, that the simulation has taken. */
    void track(Input input) {
        switch (input) {
            case Input.Drag drag -> dragged.add(drag.part());
            case Input.Release release -> dragged.remove(release.part());
            case Input.Move move -> steering = move.x() != 0 || move.y() != 0;
            case Input.Set unused -> {}
        }
    }

    /** Drops the waiting moves, and returns the inputs that let go of everything. */
    List<Input> takeReleases() {
        var releases = new ArrayList<Input>();
        dragged.forEach(part -> releases.add(new Input.Release(part)));
        if (steering) {
            releases.add(new Input.Move(0, 0));
        }
        movedThisTick.clear();
        waitingMoves.forEach((button, moves) -> {
            moves.clear();
            releases.add(new Input.Set(button, new Setting.Flag(false)));
        });
        return releases;
    }
}
