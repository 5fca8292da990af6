package dev.pinion.live.play;

import dev.pinion.formula.FormulaException;
import dev.pinion.live.protocol.FrameSeries;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Request;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.progress.StepProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.RecordedSolution;
import dev.pinion.run.Recording;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.ScriptWriter;
import dev.pinion.scene.Setting;
import java.time.Duration;

/** Does what one page asks of its live run. For the run's executor only. */
final class RequestHandler {

    /** The frames of an attempt that takes longer than this to simulate again are sent as far as they got. */
    private static final Duration MAX_TIME_FOR_PAST_FRAMES = Duration.ofSeconds(5);

    private final Scene scene;
    private final PlaybackControl playback;
    private final StateSender page;
    private final MessageBuilder messages;

    RequestHandler(Scene scene, PlaybackControl playback, StateSender page, MessageBuilder messages) {
        this.scene = scene;
        this.playback = playback;
        this.page = page;
        this.messages = messages;
    }

    void handle(Request request, StepProgress progress, BackgroundQueue background) {
        switch (request) {
            case Request.WithInput with -> apply(with.input());
            case Request.Play() -> unlessFaulty(playback::play);
            case Request.Pause() -> playback.pause();
            case Request.SingleTick() -> unlessFaulty(playback::singleTick);
            case Request.Reset() -> playback.reset();
            case Request.Slow(boolean on) -> playback.setSlow(on);
            case Request.Detail(boolean on) -> setDetail(on);
            case Request.Hidden(boolean on) -> page.hidden = on;
            case Request.PreviewFormula(String control, String text) -> preview(control, text);
            case Request.PastFrames() -> sendPastFrames(progress, background);
            case Request.KeepSpare(int index, Setting build) -> playback.keepSpare(index, build);
            case Request.AsSolution() -> sendAsSolution(background);
            default -> throw new IllegalArgumentException("The run or its socket deals with " + request);
        }
    }

    private void setDetail(boolean on) {
        if (on && !page.detail) {
            // The ticks ahead, and the present one, were sampled without it.
            playback.attempt().simulation().ticks().returnToPresent();
        }
        page.detail = on;
    }

    private void apply(Input input) {
        try {
            if (input instanceof Input.Set(String control, Setting.Word(String text))) {
                messages.feedback(control, text).ifPresent(page::sendFeedbackOnSetting);
            }
            playback.apply(input);
        } catch (RefusedException refusal) {
            if (refusal.getCause() instanceof FormulaException) {
                // The page keeps the formula as it was typed, with the mistake marked.
                playback.pause();
            } else {
                page.outbox.post(new Message.Refused(refusal.getMessage()));
                page.sendSettings(playback.attempt());
            }
        }
    }

    /** A page that previews the formula in use holds no faulty one, even if its {@code set} crossed a {@code settings}. */
    private void preview(String control, String text) {
        boolean inUse = new Setting.Word(text)
                .equals(playback.attempt().simulation().settings().get(control));
        messages.feedback(control, text).ifPresent(inUse ? page::sendFeedbackOnSetting : page.outbox::post);
    }

    /** The attempt still has the last formula that could be read, which is not the one that the student sees. */
    private void unlessFaulty(Runnable start) {
        page.faultyFormula().ifPresentOrElse(control -> page.outbox.post(messages.mendFirst(control)), start);
    }

    private void sendAsSolution(BackgroundQueue background) {
        if (background.backlog() > 1) {
            page.outbox.post(new Message.Refused("This run is still being checked. Try again in a moment."));
            return;
        }
        Recording recording = playback.attempt().simulation().recording();
        background.execute(() -> {
            var found = RecordedSolution.of(scene, recording);
            page.outbox.post(new Message.AsSolution(
                    ScriptWriter.write(found.script(), found.ticks()),
                    found.met().size(),
                    scene.goals().size()));
        });
    }

    /** Simulates the attempt again in the background, once for each socket, since nothing keeps its frames. */
    private void sendPastFrames(StepProgress progress, BackgroundQueue background) {
        if (page.pastFramesSent || background.backlog() > 1) {
            return;
        }
        page.pastFramesSent = true;
        Message.Start start = messages.start(playback.attempt());
        Recording recording = playback.attempt().simulation().recording();
        boolean detail = page.detail;
        background.execute(() -> {
            long deadline = System.nanoTime() + MAX_TIME_FOR_PAST_FRAMES.toNanos();
            var frames = new FrameSeries(start.channels(), recording.ticks());
            var player = new ScriptPlayer(scene, recording, progress::visible);
            frames.add(0, messages.frame(player.attempt(), progress, detail));
            player.playUntil(
                    attempt -> {
                        if (frames.wants(player.ticksPlayed())) {
                            frames.add(player.ticksPlayed(), messages.frame(attempt, progress, detail));
                        }
                        return System.nanoTime() - deadline > 0;
                    },
                    recording.ticks());
            page.outbox.post(new Message.PastFrames(start.attempt(), frames.frames()));
        });
    }
}
