package dev.pinion.live.play;

import dev.pinion.progress.StepProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import java.util.LinkedHashMap;

/** The transport of a run: which take is on, whether it plays, and what each button and input does to that. */
final class PlaybackControl {
    private static final int BEATS_FOR_A_SLOW_TICK = 4;

    /** A solution waits this long before it plays, while the page moves the controls into place. */
    private static final int LEAD_IN_BEATS = 45;

    private final Scene scene;
    private final AsyncProgress clerk;
    private final AttemptGrader referee;
    private Take take;
    private boolean playing;
    private boolean slow;
    private int beatsToWait;
    private int ticksOwed;

    PlaybackControl(Scene scene, AsyncProgress clerk, AttemptGrader referee) {
        this.scene = scene;
        this.clerk = clerk;
        this.referee = referee;
        take = Take.own(scene, clerk.known(), clerk.known().settings());
    }

    Take take() {
        return take;
    }

    boolean playing() {
        return playing;
    }

    boolean slow() {
        return slow;
    }

    String status() {
        if (playing) {
            return "playing";
        }
        if (clerk.known().held()) {
            return "held";
        }
        return take.simulation().ended() ? "ended" : take.simulation().tick() == 0 ? "ready" : "paused";
    }

    void play() {
        if (!clerk.known().held()) {
            if (take.simulation().ended()) {
                reset();
            }
            playing = !take.simulation().ended();
        }
    }

    void pause() {
        playing = false;
    }

    void stepOnce() {
        playing = false;
        if (!clerk.known().held() && !take.simulation().ended()) {
            step();
        }
    }

    void reset() {
        playing = false;
        replace(Take.own(scene, clerk.known(), take.lastingSettings()));
    }

    void setSlow(boolean on) {
        slow = on;
    }

    void show(Script solution) {
        replace(Take.shown(scene, clerk.known(), solution));
        play();
        beatsToWait = LEAD_IN_BEATS;
    }

    /**
     * A sixtieth of a second has passed. Returns whether the world moved, and so wants a frame. A frame's ticks are
     * stepped together, because with hundreds of worlds each has to be fetched from memory first.
     */
    boolean beat(int ticksForAFrame) {
        if (beatsToWait > 0) {
            beatsToWait--;
            return false;
        }
        if (++ticksOwed < ticksForAFrame && !slow) {
            return false;
        }
        beatsToWait = slow ? BEATS_FOR_A_SLOW_TICK - 1 : 0;
        for (; ticksOwed > 0 && playing; ticksOwed--) {
            step();
        }
        return true;
    }

    /** @throws RefusedException if the scene does not allow it; nothing has then changed */
    void give(Input input) {
        if (take.showing()) {
            throw new RefusedException("A solution is playing. Reset to take over.");
        }
        if (input instanceof Input.Set set && startsAfresh(set)) {
            var settings = new LinkedHashMap<>(take.lastingSettings());
            settings.put(set.control(), set.setting());
            replace(Take.own(scene, clerk.known(), settings));
            playing &= !take.simulation().ended();
        } else if (!take.simulation().ended()) {
            take.hands().apply(input);
        }
    }

    /** Follows a change in the student's progress. */
    void progressChanged(StepProgress before) {
        StepProgress now = clerk.known();
        referee.lookForGoals(take);
        if (now.held()) {
            pause();
        } else if (before.held()) {
            // A prediction is about a run from its start.
            reset();
        }
    }

    private boolean startsAfresh(Input.Set set) {
        if (take.hands().isButton(set.control())) {
            return scene.restartsOn(set.control());
        }
        // Trials repeat the whole take, so a new formula must not carry the old one's seconds with it.
        boolean formula = scene.controls(clerk.known().variant()).get(set.control()) instanceof Control.Typed;
        return formula || take.simulation().restartsOn(set) || take.simulation().ended();
    }

    private void step() {
        take.step();
        referee.afterTick(take);
        playing &= !take.simulation().ended();
    }

    private void replace(Take next) {
        referee.recordAttempt(take);
        take = next;
        ticksOwed = 0;
        beatsToWait = 0;
    }
}
