package dev.pinion.live.play;

import dev.pinion.live.protocol.Frame;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.live.protocol.RunStatus;
import dev.pinion.progress.StepProgress;
import dev.pinion.run.Attempt;
import dev.pinion.run.GoalState;
import dev.pinion.run.Simulation;
import dev.pinion.run.TickState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps one socket up to date with a live run, and says nothing twice. */
final class StateSender {
    /** What can change a state message from tick to tick. It is cheap to compare, so it can be for every frame. */
    private record StateKey(RunStatus status, boolean slow, boolean showing, long setbacks, int warnings) {}

    private static final int TICKS_BETWEEN_FRAMES = 2;
    private static final int NOTHING_AHEAD = -1;

    final Outbox outbox;
    boolean detail;
    boolean hidden;
    boolean pastFramesSent;

    private int requests;
    private int requestsFramed;

    /** The tick of the last frame that the page has ahead of the present. */
    private int sentUpTo = NOTHING_AHEAD;

    private long hiddenChannels;
    private @Nullable Attempt sentAttempt;
    private @Nullable StateKey sentKey;
    private Message.@Nullable State sentState;
    /** Null unless the page's controls were last set to a solution's. */
    private Message.@Nullable Settings solutionSettings;

    /** The controls in which the page shows a formula that could not be read. */
    private final Set<String> faultyFormulas = new LinkedHashSet<>();

    StateSender(Outbox outbox) {
        this.outbox = outbox;
    }

    void countRequest() {
        requests++;
    }

    /** True if the page has asked for something since its last frame. */
    boolean owesFrame() {
        return requests != requestsFramed;
    }

    /** Says that progress or a verdict has changed, which {@link #send} cannot see for itself. */
    void markStale() {
        sentKey = null;
    }

    void sendFeedbackOnSetting(Message.Feedback feedback) {
        faultyFormulas.remove(feedback.control());
        if (!feedback.error().isEmpty()) {
            faultyFormulas.add(feedback.control());
        }
        outbox.post(feedback);
    }

    Optional<String> faultyFormula() {
        return faultyFormulas.stream().findFirst();
    }

    /** They replace whatever the page's controls hold. */
    void sendSettings(Attempt attempt) {
        faultyFormulas.clear();
        outbox.post(MessageBuilder.settings(attempt));
    }

    void send(MessageBuilder messages, PlaybackControl playback, StepProgress progress, RunStatus status) {
        Attempt attempt = playback.attempt();
        if (attempt != sentAttempt) {
            sentAttempt = attempt;
            outbox.start(messages.start(attempt));
            markStale();
            sentUpTo = NOTHING_AHEAD;
        }
        if (sentKey == null) {
            long hiddenBefore = hiddenChannels;
            hiddenChannels = messages.hiddenChannels(progress);
            sentUpTo = hiddenChannels == hiddenBefore ? sentUpTo : NOTHING_AHEAD;
        }
        sendFrames(messages, attempt, progress, status == RunStatus.PLAYING && !playback.slow() && !hidden);
        Simulation simulation = attempt.simulation();
        long setbacks = 0;
        for (GoalState goal : simulation.goals()) {
            setbacks += (goal.ruledOut() ? 1 : 0) + goal.wrongFormulas().size();
        }
        var key = new StateKey(
                status,
                playback.slow(),
                playback.showing(),
                setbacks,
                simulation.warnings().size());
        if (!key.equals(sentKey)) {
            sentKey = key;
            Message.State state = messages.state(attempt, progress, status, key.slow(), key.showing(), playback::label);
            if (!state.equals(sentState)) {
                sentState = state;
                outbox.post(state);
            }
        }
        sendSolutionSettings(playback);
    }

    /** A page that gets the present frame alone drops those that it had ahead. One that gets more adds to them. */
    private void sendFrames(MessageBuilder messages, Attempt attempt, StepProgress progress, boolean inRealTime) {
        Simulation simulation = attempt.simulation();
        Collection<? extends TickState> ahead = inRealTime ? simulation.ticks().ahead() : List.of();
        int last = simulation.tick() + ahead.size();
        int sent = owesFrame() ? NOTHING_AHEAD : sentUpTo;
        if (!ahead.isEmpty() && last == sent) {
            return;
        }
        var frames = new ArrayList<Frame>();
        frames.add(new Frame(simulation.tick(), messages.frame(attempt, progress, detail)));
        for (TickState later : ahead) {
            if (later.tick() > sent && (later.tick() % TICKS_BETWEEN_FRAMES == 0 || later.tick() == last)) {
                frames.add(new Frame(later.tick(), messages.frame(attempt, later, progress, detail)));
            }
        }
        requestsFramed = requests;
        sentUpTo = ahead.isEmpty() ? NOTHING_AHEAD : last;
        outbox.postFrames(requests, frames);
    }

    /** The controls follow a solution, and go back to the student's own settings after it. */
    private void sendSolutionSettings(PlaybackControl playback) {
        if (playback.isSolution() || solutionSettings != null) {
            Message.Settings settings = MessageBuilder.settings(playback.attempt());
            if (!settings.equals(solutionSettings)) {
                sendSettings(playback.attempt());
            }
            solutionSettings = playback.isSolution() ? settings : null;
        }
    }
}
