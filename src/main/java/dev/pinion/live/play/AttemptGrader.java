package dev.pinion.live.play;

import dev.pinion.lesson.question.Prediction;
import dev.pinion.live.protocol.GoalStatus;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.progress.PendingPrediction;
import dev.pinion.progress.StepProgress;
import dev.pinion.run.Attempt;
import dev.pinion.run.AttemptGoals;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.GoalVerdict;
import dev.pinion.run.Recording;
import dev.pinion.scene.DataPoint;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns one attempt of a student's own into stored progress: its goals after their trials, its predictions' outcomes, and
 * the attempt itself. All of that is stored in the order in which it happened, even after a reset or while the server
 * stops, so an attempt is never stored before the verdicts that it is waiting for. For the run's executor only.
 */
final class AttemptGrader {
    private static final Logger LOG = LoggerFactory.getLogger(AttemptGrader.class);

    /** A shorter attempt is stored only if it met a goal or measured a point. */
    private static final int MIN_TICKS = SceneOptions.TICKS_PER_SECOND;

    private record WatchedPrediction(PendingPrediction pending, Prediction.Probe probe) {}

    private final Scene scene;
    private final Attempt attempt;
    private final AsyncProgressClient progress;
    private final BackgroundQueue trials;
    private final Runnable verdictChanged;
    private final List<WatchedPrediction> predictions = new ArrayList<>();
    private volatile boolean trialsCrashed;
    private volatile boolean endedByHelp;
    private boolean saveFailed;
    private boolean pointStored;
    private boolean claimUnstored;
    private int storedTicks;

    /** @param verdictChanged may be called on any thread */
    AttemptGrader(
            Scene scene,
            Attempt attempt,
            AsyncProgressClient progress,
            BackgroundQueue trials,
            Runnable verdictChanged) {
        this.scene = scene;
        this.attempt = attempt;
        this.progress = progress;
        this.trials = trials;
        this.verdictChanged = verdictChanged;
        for (PendingPrediction pending : progress.current().pendingPredictions()) {
            predictions.add(new WatchedPrediction(pending, pending.prediction().probe(attempt.simulation())));
        }
    }

    void afterTick() {
        predictions.removeIf(this::measureIfDue);
        gradeClaims();
        if (attempt.ended()) {
            storeAttempt();
        } else if (pointUnstored()) {
            storeInterrupted();
        }
    }

    void gradeClaims() {
        List<AttemptGoals.Claim> claims = attempt.goals().takeClaims();
        if (claims.isEmpty()) {
            return;
        }
        // A goal that is met once more changes nothing that a page shows, so it waits for the attempt's own storing.
        boolean earns = claims.stream().anyMatch(claim -> canEarn(claim.goalId()));
        claimUnstored = !earns;
        Recording recording = claims.getLast().recording();
        storedTicks = earns ? recording.ticks() : storedTicks;
        Optional<DataPoint> point = earns ? takePoint() : Optional.empty();
        inOrder(claims.stream().anyMatch(AttemptGoals.Claim::hasTrials), () -> {
            try {
                claims.forEach(AttemptGoals.Claim::grade);
                if (earns) {
                    store(recording, point, false);
                }
            } catch (Throwable crash) {
                LOG.error("The trials of the scene at {} failed to run", scene.position(), crash);
                trialsCrashed = true;
            }
            verdictChanged.run();
        });
        verdictChanged.run();
    }

    /** Stores the attempt as far as it has come. It may go on, and be stored again. */
    void storeAttempt() {
        storeIfNew(false);
    }

    /** The same, for an attempt that its student has not given up on. */
    void storeInterrupted() {
        storeIfNew(true);
    }

    void endForHelp() {
        endedByHelp = true;
    }

    private void storeIfNew(boolean interrupted) {
        int ticks = attempt.simulation().tick();
        if ((ticks >= MIN_TICKS && ticks > storedTicks) || pointUnstored() || claimUnstored) {
            boolean noTry = !claimUnstored && (interrupted || ticks < MIN_TICKS);
            claimUnstored = false;
            storedTicks = ticks;
            Recording recording = attempt.simulation().recording();
            Optional<DataPoint> point = takePoint();
            inOrder(false, () -> store(recording, point, noTry));
        }
    }

    /** How a goal that has no tick mark stands. */
    GoalLabel label(Goal goal) {
        GoalVerdict verdict = attempt.goals().verdict(goal.id());
        return switch (verdict.status()) {
            case OPEN -> GoalLabel.open(attempt.simulation().goal(goal.id()).wrongFormulas());
            case TOO_EARLY -> GoalLabel.OPEN;
            case RULED_OUT ->
                new GoalLabel(
                        GoalStatus.RULED_OUT,
                        "This run can no longer meet it."
                                + (goal.handsOff() ? " Set everything up before you press Play." : ""));
            case CLAIMED ->
                new GoalLabel(
                        trialsCrashed
                                ? GoalStatus.UNCHECKED
                                : goal.trials() > 0 ? GoalStatus.CHECKING : GoalStatus.SAVING,
                        "");
            case FAILED_TRIAL -> new GoalLabel(GoalStatus.FAILED_TRIAL, verdict.note());
            case PASSED -> new GoalLabel(saveFailed ? GoalStatus.UNSAVED : GoalStatus.SAVING, "");
        };
    }

    /**
     * The student's run only sets the moment at which the outcome is revealed. It is measured on the scene as it was when
     * they locked in: untouched, or with their inputs if the moment needs those, or failing that as this run has it.
     */
    private boolean measureIfDue(WatchedPrediction watched) {
        boolean due = watched.probe().due();
        if (!due && !attempt.ended()) {
            return false;
        }
        double inThisRun = due ? watched.probe().measure().getAsDouble() : Double.NaN;
        List<Script.Timed> inputs = attempt.simulation().recording().script().inputs();
        PendingPrediction locked = watched.pending();
        inOrder(true, () -> {
            double outcome = Stream.of(List.<Script.Timed>of(), inputs)
                    .distinct()
                    .map(locked::outcome)
                    .flatMapToDouble(OptionalDouble::stream)
                    .findFirst()
                    .orElse(inThisRun);
            progress.measure(locked.prediction().id(), outcome);
        });
        return true;
    }

    private boolean canEarn(String goal) {
        StepProgress now = progress.current();
        return now.canEarn(now.stepRef().step().task(goal).orElseThrow());
    }

    private boolean pointUnstored() {
        return !pointStored && attempt.simulation().point().isPresent();
    }

    /** It goes with every later storing too, in case a write fails. */
    private Optional<DataPoint> takePoint() {
        Optional<DataPoint> point = attempt.simulation().point();
        pointStored = point.isPresent();
        return point;
    }

    private void store(Recording recording, Optional<DataPoint> point, boolean interrupted) {
        AttemptResult result = attempt.result(recording).withPoint(point);
        progress.record(interrupted || endedByHelp ? result.asInterrupted() : result, () -> {
            saveFailed = true;
            verdictChanged.run();
        });
    }

    /** A job that simulates nothing is done here and now, unless it has to wait for one that does. */
    private void inOrder(boolean simulates, Runnable job) {
        if (simulates || trials.backlog() > 0) {
            trials.execute(job);
        } else {
            job.run();
        }
    }
}
