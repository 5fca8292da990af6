package dev.pinion.live.play;

import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.progress.StepProgress;
import dev.pinion.run.GoalState;
import dev.pinion.run.Simulation;
import org.jspecify.annotations.Nullable;

/** Keeps one socket up to date with a run, and says nothing twice. */
final class StateSender {
    /** All that a state message is made from. It is cheap to compare, so it can be for every frame. */
    private record Basis(String status, boolean slow, boolean showing, long ruledOut, int warnings) {}

    final Outbox outbox;
    boolean detail;
    boolean hidden;

    private final MessageBuilder presenter;
    private int requests;
    private int requestsFramed;
    private @Nullable Simulation framed;
    private @Nullable Basis stated;
    private boolean wasShowing;
    private Message.@Nullable Settings shown;

    StateSender(Outbox outbox, MessageBuilder presenter) {
        this.outbox = outbox;
        this.presenter = presenter;
    }

    void countRequest() {
        requests++;
    }

    /** True if the page has asked for something since its last frame. */
    boolean owesFrame() {
        return requests != requestsFramed;
    }

    void frame(Take take, StepProgress progress) {
        if (take.simulation() != framed) {
            framed = take.simulation();
            outbox.start(presenter.start(take));
            stale();
        }
        requestsFramed = requests;
        outbox.postFrame(take.simulation().tick(), requests, presenter.frame(take, progress, detail));
    }

    /** Says that progress or a verdict has changed, which {@link #state} cannot see for itself. */
    void stale() {
        stated = null;
    }

    void state(Take take, StepProgress progress, String status, boolean slow) {
        long ruledOut =
                take.simulation().goals().stream().filter(GoalState::ruledOut).count();
        var basis = new Basis(
                status,
                slow,
                take.showing(),
                ruledOut,
                take.simulation().warnings().size());
        if (!basis.equals(stated)) {
            stated = basis;
            outbox.post(new Message.State(
                    status,
                    slow,
                    basis.showing(),
                    presenter.goals(take, progress),
                    presenter.readouts(take, progress),
                    MessageBuilder.warnings(take),
                    MessageBuilder.fault(take)));
        }
        // The controls follow a solution, up to and including the moment that it hands them back.
        if (basis.showing() || wasShowing) {
            Message.Settings settings = MessageBuilder.settings(take);
            if (!wasShowing || !settings.equals(shown)) {
                outbox.post(settings);
            }
            shown = settings;
        }
        wasShowing = basis.showing();
    }
}
