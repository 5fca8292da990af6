package dev.pinion.live.replay;

import dev.pinion.lesson.Task;
import dev.pinion.live.play.MessageBuilder;
import dev.pinion.live.play.Take;
import dev.pinion.live.protocol.FrameEncoder;
import dev.pinion.live.protocol.Message;
import dev.pinion.progress.ArchivedAttempt;
import dev.pinion.progress.StepProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.CpuPriority;
import dev.pinion.run.GoalState;
import dev.pinion.run.Simulation;
import dev.pinion.run.Trials;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs a stored attempt again, as fast as it will go. The film holds only what the student may see today, so it gives
 * away no goal or readout that is still hidden from them.
 */
final class ReplayBuilder {
    /** Floats in one film, about 6 MB as text if all keep changing. A long run of a busy scene gets fewer frames. */
    private static final long MAX_VALUES = 1_000_000;

    private static final int MAX_FRAMES = 4_000;

    private final ArchivedAttempt attempt;
    private final Scene scene;
    private final MessageBuilder presenter;
    private final Take take;
    private final Message.Start start;
    private final FrameEncoder encoder;
    private final List<String> frames = new ArrayList<>();
    private final List<Replay.Timed<Message.State>> states = new ArrayList<>();
    private final List<Replay.Timed<Message.Settings>> settings = new ArrayList<>();
    private final List<Replay.Mark> marks = new ArrayList<>();
    private final Map<String, MessageBuilder.Standing> decided = new HashMap<>();

    private ReplayBuilder(ArchivedAttempt attempt) {
        this.attempt = attempt;
        scene = attempt.work().stepRef().step().scene().orElseThrow();
        presenter = new MessageBuilder(scene, scene.variant(attempt.recording().seed()));
        take = Take.replayed(scene, attempt.recording());
        start = presenter.start(take);
        encoder = new FrameEncoder(start.channels());
    }

    /** @throws RefusedException if this release refuses the settings that the attempt began with */
    static Replay of(ArchivedAttempt attempt) {
        return new ReplayBuilder(attempt).shoot();
    }

    private Replay shoot() {
        Simulation run = take.simulation();
        int ticks = attempt.recording().ticks();
        int stride = (int)
                Math.max(Math.ceilDiv(ticks, MAX_FRAMES), Math.ceilDiv((long) ticks * start.channels(), MAX_VALUES));
        capture();
        while (run.tick() < ticks && advance(run)) {
            int marked = marks.size();
            run.goals().forEach(this::judge);
            if (run.tick() % stride == 0 || marks.size() > marked || run.tick() == ticks || run.ended()) {
                capture();
            }
        }
        markEnd(run);
        boolean faithful = run.hash().equals(attempt.recording().hash());
        return new Replay(
                presenter.scene("", take),
                start,
                frames,
                states,
                settings,
                formulas(),
                marks,
                attempt.passed(),
                faithful);
    }

    /** False if the run cannot go on as recorded, which only a change in the engine brings about. */
    private boolean advance(Simulation run) {
        int before = run.tick();
        try {
            CpuPriority.yieldToLiveRuns();
            take.step();
        } catch (RefusedException noLongerAllowed) {
            return false;
        }
        return run.tick() > before;
    }

    private void judge(GoalState state) {
        String goal = state.id();
        if (decided.containsKey(goal) || !attempt.work().visible(goal)) {
            return;
        }
        if (state.ruledOut()) {
            decide(goal, new MessageBuilder.Standing("ruled-out", ""), "Ruled out");
        } else if (state.met()) {
            Trials.failure(scene, take.simulation().recording(), goal)
                    .map(Variant::describe)
                    .ifPresentOrElse(
                            numbers -> decide(
                                    goal,
                                    new MessageBuilder.Standing("failed-trial", numbers),
                                    "Fails on other numbers"),
                            () -> decide(goal, new MessageBuilder.Standing("done", ""), "Met"));
        }
    }

    private void decide(String goal, MessageBuilder.Standing standing, String outcome) {
        decided.put(goal, standing);
        Task task = attempt.work().stepRef().step().task(goal).orElseThrow();
        String text = outcome + ": " + task.text().plainText(take.simulation().variant());
        marks.add(new Replay.Mark(take.simulation().tick(), standing.status().equals("done"), text));
    }

    /** A run can also fail by nothing happening. Its moment is then the end. */
    private void markEnd(Simulation run) {
        boolean explained = !marks.stream().allMatch(Replay.Mark::success);
        if (run.fault().isPresent()) {
            marks.add(new Replay.Mark(run.tick(), false, "The run had to stop"));
        } else if (!attempt.passed() && !explained && !scene.goals().isEmpty()) {
            String ending = run.ended() ? "The run ended" : "The student stopped";
            marks.add(new Replay.Mark(run.tick(), false, ending + " without earning a goal"));
        }
    }

    private void capture() {
        StepProgress work = attempt.work();
        int tick = take.simulation().tick();
        frames.add(encoder.encodeAsText(tick, presenter.frame(take, work, true)));
        var open = new MessageBuilder.Standing("open", "");
        var state = new Message.State(
                "paused",
                false,
                false,
                presenter.goals(take, work, (goal, unused) -> decided.getOrDefault(goal.id(), open)),
                presenter.readouts(take, work),
                MessageBuilder.warnings(take),
                MessageBuilder.fault(take));
        cue(states, tick, state);
        cue(settings, tick, MessageBuilder.settings(take));
    }

    /** A new formula starts a new attempt, so those of the start are all there are. */
    private List<Message> formulas() {
        return attempt.recording().script().settings().entrySet().stream()
                .flatMap(control -> control.getValue() instanceof Setting.Word(String text)
                        ? presenter.feedback(control.getKey(), text).stream()
                        : Stream.empty())
                .toList();
    }

    private static <T> void cue(List<Replay.Timed<T>> cues, int tick, T message) {
        if (cues.isEmpty() || !message.equals(cues.getLast().message())) {
            cues.add(new Replay.Timed<>(tick, message));
        }
    }
}
