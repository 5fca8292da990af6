package dev.pinion.run;

import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;

/** Plays a script as a student would: through the same checks, and starting again when a control calls for it. */
public final class Rehearsal {
    private final Scene scene;
    private final long seed;
    private final Playback playback;
    private Simulation simulation;

    /** Throws a {@link RefusedException} here and in {@link #step}, if the scene refuses something in the script. */
    public Rehearsal(Scene scene, long seed, Script script) {
        this.scene = scene;
        this.seed = seed;
        this.playback = new Playback(script);
        this.simulation = new Simulation(scene, seed, script.settings());
    }

    /** The present run, which is a new one after a restart. */
    public Simulation simulation() {
        return simulation;
    }

    /** Gives way to live runs first, since nobody is watching a rehearsal's ticks go by. */
    public void step() {
        CpuPriority.yieldToLiveRuns();
        makeInputs();
        simulation.advance();
    }

    /** Only the inputs of the coming tick, for a caller that steps the {@link #simulation} itself. */
    public void makeInputs() {
        for (Input input : playback.next()) {
            if (input instanceof Input.Set change && simulation.restartsOn(change)) {
                simulation = new Simulation(scene, seed, simulation.settingsWith(change));
            } else {
                simulation.apply(input);
            }
        }
    }

    boolean hasInputsLeft() {
        return !playback.finished();
    }
}
