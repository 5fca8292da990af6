package dev.pinion.run;

import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Scene;

/** Runs a recording again. */
public final class ReplayCheck {
    private ReplayCheck() {}

    /** Whether it ends in the recorded state. It may not, on another revision of the lesson or of the engine. */
    public static boolean verify(Scene scene, Recording recording) {
        try {
            Rehearsal replay = new Rehearsal(scene, recording.seed(), recording.script());
            for (int tick = 0; tick < recording.ticks(); tick++) {
                replay.step();
            }
            return replay.simulation().hash().equals(recording.hash());
        } catch (RefusedException noLongerAllowed) {
            return false;
        }
    }
}
