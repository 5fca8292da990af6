package dev.pinion.run;

import dev.pinion.scene.Input;
import dev.pinion.scene.Script;
import java.util.ArrayList;
import java.util.List;

/** Hands out a script's inputs, tick by tick. Its clock goes on even if an input restarts the run. */
public final class Playback {
    private final List<Script.Timed> inputs;
    private int next;
    private int tick;

    public Playback(Script script) {
        this.inputs = script.inputs();
    }

    /** The inputs to make before the coming tick. Call once for each tick. */
    public List<Input> next() {
        List<Input> due = new ArrayList<>();
        while (!finished() && inputs.get(next).tick() <= tick) {
            due.add(inputs.get(next++).input());
        }
        tick++;
        return due;
    }

    public boolean finished() {
        return next == inputs.size();
    }
}
