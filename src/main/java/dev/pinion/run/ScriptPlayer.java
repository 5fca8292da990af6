package dev.pinion.run;

import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Plays a script as a student would: it gives each input to an {@link Attempt} at its tick, and carries on with the new
 * attempt when one starts the scene again. Whatever the scene refuses throws a {@link RefusedException}.
 */
public final class ScriptPlayer {
    private final List<Script.Timed> inputs;
    private final BiFunction<Attempt, Input, Attempt> apply;
    private Attempt attempt;
    private Consumer<Simulation> onStart = simulation -> {};
    private int nextInput;
    private int ticksPlayed;

    /** With no goal waiting for another task, as for a student who plays the script again after each new tick mark. */
    public ScriptPlayer(Scene scene, long seed, Script script) {
        this(scene, seed, script, goal -> true);
    }

    public ScriptPlayer(Scene scene, long seed, Script script, Predicate<String> goalOpen) {
        this(new Attempt(scene, seed, script.settings(), goalOpen), script, Attempt::apply);
    }

    /** Plays a stored run on its own scene exactly as it went, whatever rules of play it was made under. */
    public ScriptPlayer(Scene scene, Recording recording, Predicate<String> goalOpen) {
        this(
                new Attempt(scene, recording.seed(), recording.script().settings(), goalOpen),
                recording.script(),
                Attempt::applyRecorded);
    }

    private ScriptPlayer(Attempt attempt, Script script, BiFunction<Attempt, Input, Attempt> apply) {
        this.attempt = attempt;
        this.apply = apply;
        inputs = script.inputs();
    }

    public Attempt attempt() {
        return attempt;
    }

    /** Counted from the script's start, across restarts. */
    public int ticksPlayed() {
        return ticksPlayed;
    }

    public boolean hasInputsLeft() {
        return nextInput < inputs.size();
    }

    /** Shows the listener this attempt's simulation now, and each later one before its first tick. */
    public void onStart(Consumer<Simulation> listener) {
        onStart = listener;
        listener.accept(attempt.simulation());
    }

    /** Makes the inputs that are due, and advances by one tick. */
    public void advance() {
        Attempt before = attempt;
        while (hasInputsLeft() && inputs.get(nextInput).tick() <= ticksPlayed) {
            attempt = apply.apply(attempt, inputs.get(nextInput++).input());
        }
        if (attempt != before) {
            onStart.accept(attempt.simulation());
        }
        attempt.advance();
        ticksPlayed++;
    }

    /**
     * Plays at full speed until the condition holds after a tick, or the attempt ends. Returns whether it held.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public boolean playUntil(Predicate<Attempt> condition) {
        return playUntil(condition, Integer.MAX_VALUE);
    }

    /** The same, but no further than this many ticks from the script's start. */
    public boolean playUntil(Predicate<Attempt> condition, int maxTicks) {
        while (ticksPlayed < maxTicks && !attempt.ended()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            CpuPriority.yieldToLiveRuns();
            advance();
            if (condition.test(attempt)) {
                return true;
            }
        }
        return false;
    }

    /** Plays at full speed up to this many ticks from the script's start, and calls back after each. */
    public void play(int maxTicks, Consumer<Attempt> afterTick) {
        playUntil(
                current -> {
                    afterTick.accept(current);
                    return false;
                },
                maxTicks);
    }

    /** Plays until the goal is met or ruled out, but no further than this many ticks. Returns whether it was met. */
    public boolean playUntilMet(String goal, int maxTicks) {
        playUntil(current -> current.goals().verdict(goal).status() != GoalVerdict.Status.OPEN, maxTicks);
        return attempt.simulation().goal(goal).met();
    }
}
