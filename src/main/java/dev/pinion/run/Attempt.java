package dev.pinion.run;

import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * One try at a scene, from tick 0 until it is reset or restarted. It holds the rules of play: which inputs start the
 * scene again, how buttons are held, and in which order goals count. Live play, scripts and replays all follow these
 * rules, so whatever {@code check} proves, a student can do.
 *
 * <p>A method that may start the scene again returns the attempt to carry on with, which is this one if it did not.
 * It is for one thread at a time, except where a method says otherwise.
 */
public final class Attempt {
    /** Bounds a recording to about 1.5 MB. Dragging without a break makes 33 a second, and so this many in 15 minutes. */
    private static final int MAX_INPUTS = 30_000;

    private final UUID id = UUID.randomUUID();
    private final Scene scene;
    private final long seed;
    private final Map<String, Control> controls;
    private final Simulation simulation;
    private final AttemptGoals goals;
    private final HeldInputs held = new HeldInputs();
    private Predicate<String> goalOpen;

    /**
     * @param goalOpen tells, by id, which goals no longer wait for the task that they come after
     * @throws RefusedException if a control does not take its setting
     */
    public Attempt(Scene scene, long seed, Map<String, Setting> settings, Predicate<String> goalOpen) {
        this.scene = scene;
        this.seed = seed;
        this.goalOpen = goalOpen;
        controls = scene.controls(scene.variant(seed));
        simulation = new Simulation(scene, seed, settings);
        goals = new AttemptGoals(scene, simulation);
    }

    public UUID id() {
        return id;
    }

    /** For reading. Inputs and ticks go through the attempt. */
    public Simulation simulation() {
        return simulation;
    }

    public AttemptGoals goals() {
        return goals;
    }

    /** The scene's score as it stands. An attempt that has not begun, or that broke down, has none. */
    public Optional<Score> score() {
        return scene.score()
                .filter(score -> simulation.tick() > 0 && simulation.fault().isEmpty())
                .map(score -> new Score(seed, simulation.readout(score.id())))
                .filter(score -> Double.isFinite(score.value()));
    }

    public boolean ended() {
        return simulation.ended();
    }

    /**
     * Makes an input, which takes effect in the next tick or starts the scene again.
     *
     * @throws RefusedException if the scene does not allow it; nothing has then changed
     */
    public Attempt apply(Input input) {
        if (simulation.inputs() >= MAX_INPUTS && !ended()) {
            simulation.stop("one run may have at most 30,000 inputs; reset to go on");
            return this;
        }
        if (input instanceof Input.Set set) {
            if (isButton(set.control()) && !scene.restartsOn(set.control())) {
                held.queueButton(set.control(), simulation.accept(set));
                return moveButtons();
            }
            if (restartsOn(set.control())) {
                Map<String, Setting> settings = settingsWith(set);
                settings.putAll(held.waitingButtonStates());
                var restarted = new Attempt(scene, seed, settings, goalOpen);
                held.buttons().forEach(restarted.held::trackButton);
                return restarted;
            }
        }
        if (!ended()) {
            simulation.apply(input);
            held.track(input);
        }
        return this;
    }

    /** Makes an input that a recording holds. A recording is one run, so nothing in it starts the scene again. */
    Attempt applyRecorded(Input input) {
        simulation.apply(input);
        return this;
    }

    /** Starts again with the same settings, and with every button up. */
    public Attempt reset() {
        var settings = new LinkedHashMap<>(simulation.settings());
        settings.keySet().removeIf(this::isButton);
        return new Attempt(scene, seed, settings, goalOpen);
    }

    /** Releases whatever is held, for a student whose page has gone. */
    public Attempt releaseAll() {
        Attempt current = this;
        for (Input release : held.takeReleases()) {
            current = current.apply(release);
        }
        return current;
    }

    /** Advances by one tick. Does nothing once the attempt has ended. */
    public void advance() {
        simulation.advance();
        goals.update(goalOpen);
        held.nextTick();
        if (!ended()) {
            held.takeButtonMoves().forEach(simulation::apply);
        }
    }

    /** Follows a change in the student's progress, which may open a goal. */
    public void setGoalOpen(Predicate<String> now) {
        goalOpen = now;
        goals.update(goalOpen);
    }

    /** A button is down only while it is pressed, so its setting is not one to keep. */
    public boolean isButton(String control) {
        return controls.get(control) instanceof Control.Switch button && button.hold();
    }

    /** What to store for this attempt up to a recording of it. Any thread may call it. */
    public AttemptResult result(Recording recording) {
        return new AttemptResult(id, recording, goals.passed());
    }

    private boolean restartsOn(String control) {
        Control declared = controls.get(control);
        return simulation.tick() == 0 || ended() || (declared != null && alwaysRestarts(scene, declared));
    }

    /** Trials repeat a whole attempt, so a new formula must not inherit the ticks that the old one ran for. */
    static boolean alwaysRestarts(Scene scene, Control control) {
        return scene.restartsOn(control.id()) || control instanceof Control.Typed;
    }

    /** Before the first tick, a button's position is part of how the scene starts. */
    private Attempt moveButtons() {
        if (ended()) {
            return this;
        }
        List<Input.Set> moves = held.takeButtonMoves();
        if (simulation.tick() > 0 || moves.isEmpty()) {
            moves.forEach(simulation::apply);
            return this;
        }
        // Only the button that has just been queued can be due.
        var restarted = new Attempt(scene, seed, settingsWith(moves.getFirst()), goalOpen);
        restarted.held.copyButtonsFrom(held);
        return restarted;
    }

    private Map<String, Setting> settingsWith(Input.Set change) {
        var settings = new LinkedHashMap<>(simulation.settings());
        settings.put(change.control(), simulation.accept(change));
        return settings;
    }
}
