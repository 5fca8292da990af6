package dev.pinion.live.play;

import dev.pinion.formula.Truth;
import dev.pinion.live.play.Verdict.Stage;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.run.GoalState;
import dev.pinion.run.Recording;
import dev.pinion.run.Simulation;
import dev.pinion.run.Trials;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import java.util.List;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns what happens in a take into stored progress: goals after their trials, predictions' outcomes, attempts. */
final class AttemptGrader {
    private static final Logger LOG = LoggerFactory.getLogger(AttemptGrader.class);

    private final Scene scene;
    private final AsyncProgress clerk;
    private final BackgroundQueue trials;
    private final Runnable verdictChanged;

    AttemptGrader(Scene scene, AsyncProgress clerk, BackgroundQueue trials, Runnable verdictChanged) {
        this.scene = scene;
        this.clerk = clerk;
        this.trials = trials;
        this.verdictChanged = verdictChanged;
    }

    void afterTick(Take take) {
        readGauges(take);
        lookForGoals(take);
        if (take.simulation().ended()) {
            recordAttempt(take);
        }
    }

    void lookForGoals(Take take) {
        if (!take.isOwn()) {
            return;
        }
        List<GoalState> states = take.simulation().goals();
        for (GoalState state : states) {
            if (!state.met() || take.verdicts.containsKey(state.id())) {
                continue;
            }
            Goal goal = Objects.requireNonNull(scene.goals().get(state.id()));
            if (!clerk.known().visible(goal.id())) {
                // One that follows its forerunner in the same run only waits for that one's row.
                if (states.stream().noneMatch(other -> other.id().equals(goal.after()) && other.met())) {
                    take.metTooEarly.add(goal.id());
                }
            } else if ((!take.metTooEarly.contains(goal.id()) || take.holdsNow(goal.id()))
                    && !trials.swamped()
                    && !clerk.swamped()) {
                judge(take, goal);
            }
        }
    }

    /** Stores a take of the student's own that has lasted a second. One that met a goal has been stored already. */
    void recordAttempt(Take take) {
        if (take.isOwn() && take.simulation().tick() >= SceneOptions.TICKS_PER_SECOND && take.hasUnrecordedTicks()) {
            take.record();
            clerk.record(take.attempt(), () -> {});
        }
    }

    private void readGauges(Take take) {
        Simulation simulation = take.simulation();
        take.gauges.removeIf(gauge -> {
            boolean due = Truth.holds(gauge.moment());
            if (due || simulation.ended()) {
                clerk.measure(gauge.prediction(), due ? gauge.measure().getAsDouble() : Double.NaN);
            }
            return due || simulation.ended();
        });
    }

    private void judge(Take take, Goal goal) {
        // First, so that whoever has the tick mark also has the settings that earned it.
        clerk.saveSettings(take.lastingSettings());
        Recording recording = take.record();
        if (goal.trials() == 0) {
            award(take, goal);
            return;
        }
        decide(take, goal, new Verdict(Stage.CHECKING));
        trials.submit(
                () -> Trials.failure(scene, recording, goal.id()),
                failure -> failure.ifPresentOrElse(
                        variant -> decide(take, goal, new Verdict(Stage.FAILED_TRIAL, variant.describe())),
                        () -> award(take, goal)),
                crash -> {
                    LOG.error("The trials of the goal at {} failed to run", goal.position(), crash);
                    decide(take, goal, new Verdict(Stage.UNCHECKED));
                });
    }

    /** The tick mark itself comes from the progress that is read back after the commit. */
    private void award(Take take, Goal goal) {
        decide(take, goal, new Verdict(Stage.SAVING));
        clerk.record(take.attempt(), () -> decide(take, goal, new Verdict(Stage.UNSAVED)));
    }

    private void decide(Take take, Goal goal, Verdict verdict) {
        take.verdicts.put(goal.id(), verdict);
        verdictChanged.run();
    }
}
