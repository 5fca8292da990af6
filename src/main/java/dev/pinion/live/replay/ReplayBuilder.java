package dev.pinion.live.replay;

import dev.pinion.lesson.Task;
import dev.pinion.live.play.GoalLabel;
import dev.pinion.live.play.MessageBuilder;
import dev.pinion.live.protocol.FrameSeries;
import dev.pinion.live.protocol.GoalStatus;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.RunStatus;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StoredAttempt;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.Attempt;
import dev.pinion.run.GoalVerdict;
import dev.pinion.run.Recording;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Plays a stored attempt again, as fast as it will go. The replay holds only what the student may see today, so it gives
 * away no goal or readout that is still hidden from them.
 *
 * <p>An attempt from an older engine is not judged again: its marks and its goals say only what was stored.
 */
final class ReplayBuilder {
    /** An hour of a scene that takes a whole core would otherwise keep its turn for an hour. */
    private static final Duration MAX_TIME = Duration.ofSeconds(50);

    private static final class OutOfTime extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final long deadline = System.nanoTime() + MAX_TIME.toNanos();
    private final StoredAttempt stored;
    private final boolean olderEngine;
    private final StepProgress progress;
    private final Scene scene;
    private final MessageBuilder messages;
    private final ScriptPlayer player;
    private final Message.Start start;
    private final FrameSeries frames;
    private final List<Replay.AtTick<Message.State>> states = new ArrayList<>();
    private final List<Replay.AtTick<Message.Settings>> settings = new ArrayList<>();
    private final List<Replay.Mark> marks = new ArrayList<>();
    private final Map<String, GoalLabel> decided = new HashMap<>();
    private boolean pointMarked;

    private ReplayBuilder(StoredAttempt stored) {
        this.stored = stored;
        olderEngine = stored.recording().isFromOlderEngine();
        progress = stored.progress();
        scene = progress.stepRef().step().scene().orElseThrow();
        Recording recording = stored.recording();
        messages = new MessageBuilder(scene, scene.variant(recording.seed()));
        player = new ScriptPlayer(scene, recording, progress::visible);
        start = messages.start(player.attempt());
        frames = new FrameSeries(start.channels(), recording.ticks());
    }

    /** @throws RefusedException if this release refuses the settings that the attempt began with, or it takes too long */
    static Replay of(StoredAttempt stored) {
        return new ReplayBuilder(stored).build();
    }

    private Replay build() {
        int ticks = stored.recording().ticks();

        capture(player.attempt());
        boolean complete = true;
        try {
            player.play(ticks, attempt -> {
                if (System.nanoTime() - deadline > 0) {
                    throw new OutOfTime();
                }
                int marked = marks.size();
                if (olderEngine) {
                    markEarned(goal -> attempt.simulation().goal(goal).met(), "Met");
                } else {
                    markGoals(attempt);
                    markPoint(attempt);
                }
                if (frames.wants(player.ticksPlayed()) || marks.size() > marked || attempt.ended()) {
                    capture(attempt);
                }
            });
        } catch (RefusedException noLongerAllowed) {
            // Only a change in the engine brings this about. The replay ends here, and says that it differs.
            complete = false;
        } catch (OutOfTime tooLong) {
            throw new RefusedException(
                    "Simulating it again takes this server more than " + MAX_TIME.toSeconds() + " seconds.");
        }
        Attempt last = player.attempt();
        if (olderEngine) {
            markStoredVerdict();
            capture(last);
        } else {
            markEnd(last);
        }
        boolean faithful =
                complete && last.simulation().hash().equals(stored.recording().hash());
        return new Replay(
                messages.scene("", last),
                start,
                frames.frames(),
                states,
                settings,
                formulas(),
                marks,
                stored.passed(),
                faithful,
                olderEngine);
    }

    private void markGoals(Attempt attempt) {
        attempt.goals().gradeClaims();
        for (String goal : scene.goals().keySet()) {
            if (!decided.containsKey(goal) && progress.visible(goal)) {
                GoalVerdict verdict = attempt.goals().verdict(goal);
                switch (verdict.status()) {
                    case RULED_OUT -> mark(goal, new GoalLabel(GoalStatus.RULED_OUT, ""), "Ruled out");
                    case FAILED_TRIAL ->
                        mark(goal, new GoalLabel(GoalStatus.FAILED_TRIAL, verdict.note()), "Fails on other numbers");
                    case PASSED -> mark(goal, new GoalLabel(GoalStatus.DONE, ""), "Met");
                    case OPEN, TOO_EARLY, CLAIMED -> {}
                }
            }
        }
    }

    private void markPoint(Attempt attempt) {
        attempt.simulation().point().filter(point -> !pointMarked).ifPresent(point -> {
            pointMarked = true;
            String text = "Measured: " + scene.experiment().orElseThrow().describe(point);
            marks.add(new Replay.Mark(player.ticksPlayed(), Replay.Mark.Kind.POINT, text));
        });
    }

    private void markEarned(Predicate<String> due, String outcome) {
        for (String goal : scene.goals().keySet()) {
            if (stored.earned().contains(goal) && !decided.containsKey(goal) && due.test(goal)) {
                mark(goal, new GoalLabel(GoalStatus.DONE, ""), outcome);
            }
        }
    }

    /** At the end, since the replay cannot show when it came about. */
    private void markStoredVerdict() {
        markEarned(goal -> true, "Met in the original run");
        if (marks.isEmpty() && !scene.goals().isEmpty()) {
            String text = stored.passed() ? "The original run passed" : "The original run earned no goal";
            marks.add(new Replay.Mark(player.ticksPlayed(), stored.passed(), text));
        }
    }

    private void mark(String goal, GoalLabel label, String outcome) {
        decided.put(goal, label);
        Task task = progress.stepRef().step().task(goal).orElseThrow();
        String text = outcome + ": " + task.text().plainText(messages.variant());
        marks.add(new Replay.Mark(player.ticksPlayed(), label.status() == GoalStatus.DONE, text));
    }

    /** An attempt can also fail by nothing happening. Its moment is then the end. */
    private void markEnd(Attempt attempt) {
        boolean explained = marks.stream().anyMatch(mark -> mark.kind() == Replay.Mark.Kind.FAILURE);
        if (attempt.simulation().fault().isPresent()) {
            marks.add(new Replay.Mark(player.ticksPlayed(), false, "The run had to stop"));
        } else if (!stored.passed()
                && !stored.interrupted()
                && !explained
                && !pointMarked
                && !scene.goals().isEmpty()) {
            String ending = attempt.ended() ? "The run ended" : "The run was stopped";
            marks.add(new Replay.Mark(player.ticksPlayed(), false, ending + " without earning a goal"));
        }
    }

    private void capture(Attempt attempt) {
        int tick = player.ticksPlayed();
        frames.add(tick, messages.frame(attempt, progress, true));
        addIfChanged(
                states,
                tick,
                messages.state(
                        attempt,
                        progress,
                        RunStatus.PAUSED,
                        false,
                        false,
                        goal -> decided.getOrDefault(goal.id(), GoalLabel.OPEN)));
        addIfChanged(settings, tick, MessageBuilder.settings(attempt));
    }

    /** A new formula starts a new attempt, so those of the start are all there are. */
    private List<Message> formulas() {
        return stored.recording().script().settings().entrySet().stream()
                .<Message>flatMap(control -> control.getValue() instanceof Setting.Word(String text)
                        ? messages.feedback(control.getKey(), text).stream()
                        : Stream.empty())
                .toList();
    }

    private static <T> void addIfChanged(List<Replay.AtTick<T>> series, int tick, T message) {
        if (series.isEmpty() || !message.equals(series.getLast().message())) {
            series.add(new Replay.AtTick<>(tick, message));
        }
    }
}
