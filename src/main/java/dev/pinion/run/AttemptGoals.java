package dev.pinion.run;

import dev.pinion.run.GoalVerdict.Status;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on each goal of one attempt. A goal that is met in its turn becomes a {@link Claim}, and grading the claim
 * runs its trials. A goal's turn comes when the task that it follows is done, or has been claimed in this attempt.
 */
public final class AttemptGoals {
    /** A goal that was met in its turn, with the attempt as it was at that tick. */
    public final class Claim {
        private final Goal goal;
        private final Recording recording;
        private final @Nullable String dependsOn;

        private Claim(Goal goal, @Nullable String dependsOn) {
            this.goal = goal;
            this.recording = simulation.recording();
            this.dependsOn = dependsOn;
        }

        public String goalId() {
            return goal.id();
        }

        public Recording recording() {
            return recording;
        }

        /** Whether grading has to simulate, and so takes time. */
        public boolean hasTrials() {
            return goal.trials() > 0;
        }

        /** Any thread may call it, also after the attempt was replaced, but claims must be graded in their order. */
        public void grade() {
            verdicts.put(goal.id(), judge());
        }

        private GoalVerdict judge() {
            if (dependsOn != null && !has(dependsOn, Status.PASSED)) {
                return new GoalVerdict(Status.TOO_EARLY);
            }
            return Trials.failure(scene, recording, goal.id())
                    .map(variant -> new GoalVerdict(Status.FAILED_TRIAL, variant.describe()))
                    .orElse(new GoalVerdict(Status.PASSED));
        }
    }

    private final Scene scene;
    private final Simulation simulation;
    /** Only of goals that have been met. */
    private final Map<String, GoalVerdict> verdicts = new ConcurrentHashMap<>();

    private final List<Claim> claims = new ArrayList<>();

    AttemptGoals(Scene scene, Simulation simulation) {
        this.scene = scene;
        this.simulation = simulation;
    }

    public GoalVerdict verdict(String goal) {
        GoalVerdict verdict = verdicts.get(goal);
        return verdict != null
                ? verdict
                : new GoalVerdict(simulation.goal(goal).ruledOut() ? Status.RULED_OUT : Status.OPEN);
    }

    /** The goals that were met in their turn and passed their trials. Any thread may call it. */
    public Set<String> passed() {
        return verdicts.keySet().stream()
                .filter(goal -> has(goal, Status.PASSED))
                .collect(Collectors.toSet());
    }

    /** Whether every goal has been met or ruled out. */
    public boolean decided() {
        return simulation.goals().stream().allMatch(goal -> goal.met() || goal.ruledOut());
    }

    /** The claims made since the last call, oldest first. The caller must grade them. */
    public List<Claim> takeClaims() {
        List<Claim> taken = List.copyOf(claims);
        claims.clear();
        return taken;
    }

    /** Grades the new claims on this thread, for a caller that can wait. */
    public void gradeClaims() {
        takeClaims().forEach(Claim::grade);
    }

    void update(Predicate<String> goalOpen) {
        // One claim can open the way for a goal that is written above it.
        int before;
        do {
            before = claims.size();
            List<GoalState> states = simulation.goals();
            for (int index = 0; index < states.size(); index++) {
                if (states.get(index).met()) {
                    updateMet(index, states.get(index).id(), goalOpen);
                }
            }
        } while (claims.size() > before);
    }

    private void updateMet(int index, String id, Predicate<String> goalOpen) {
        if (verdicts.containsKey(id) && !has(id, Status.TOO_EARLY)) {
            return;
        }
        Goal goal = Objects.requireNonNull(scene.goals().get(id));
        String waitsFor = goalOpen.test(id) ? null : goal.after();
        boolean inTurn = waitsFor == null || has(waitsFor, Status.CLAIMED) || has(waitsFor, Status.PASSED);
        if (inTurn && simulation.ticks().present().stillHolds(index)) {
            verdicts.put(id, new GoalVerdict(Status.CLAIMED));
            claims.add(new Claim(goal, waitsFor));
        } else {
            verdicts.put(id, new GoalVerdict(Status.TOO_EARLY));
        }
    }

    private boolean has(String goal, Status status) {
        GoalVerdict verdict = verdicts.get(goal);
        return verdict != null && verdict.status() == status;
    }
}
