package dev.pinion.live.play;

import dev.pinion.account.Account;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.live.protocol.Request;
import dev.pinion.live.protocol.RunStatus;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.live.schedule.RunExecutor;
import dev.pinion.progress.Pacing;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.Attempt;
import dev.pinion.scene.Scene;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One student's scene in one tab: it takes the page's requests, and keeps the page up to date. It outlives its socket, so
 * that a page can come back to it. Any thread may call the methods that are not private: each hands its work to the run's
 * executor, where all the state lives.
 */
public final class LiveRun {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRun.class);
    private static final Duration WAIT_FOR_PAGE = Duration.ofMinutes(5);

    /** A run that nobody has touched for this long is among the first to go when the node is full. */
    private static final Duration UNUSED = Duration.ofMinutes(15);

    /** What a run holds besides its scene, most of it in its socket's buffers. */
    static final long BASE_BYTES = 200_000;

    private static final int FEW_REQUESTS = 4;
    private static final long NOTABLE_GROWTH = 100_000;

    private final class Callbacks implements RunExecutor.Player, AsyncProgressClient.Listener {
        @Override
        public int cycle(int ticksPerFrame) {
            guarded(playback -> {
                StateSender page = sender;
                if (page != null && playback.cycle(page.owesFrame() ? 1 : ticksPerFrame, page.detail)) {
                    publish(playback);
                }
            });
            return playbackWhileOpen == null ? 0 : playbackWhileOpen.idleCycles(ticksPerFrame);
        }

        @Override
        public void skipped(int cycles) {
            guarded(playback -> playback.skip(cycles));
        }

        @Override
        public void admitted() {
            guarded(LiveRun.this::publish);
        }

        @Override
        public void progressChanged(StepProgress before) {
            guarded(playback -> {
                playback.progressChanged(before);
                if (progress.current().seed() != before.seed()) {
                    messages = new MessageBuilder(scene, progress.current().variant());
                    sendScene(playback);
                } else if (playback.takeBuildFromOtherPage(before)) {
                    post(MessageBuilder.settings(playback.attempt()));
                    MessageBuilder.savedBuild(progress.current()).ifPresent(LiveRun.this::post);
                }
                republish(playback);
            });
        }

        @Override
        public void storageFailed(String message) {
            post(new Message.Refused(message));
        }
    }

    private final String id = UUID.randomUUID().toString();
    private final Callbacks callbacks = new Callbacks();
    private final RunExecutor executor;
    private final BackgroundQueue trials;
    private final Scene scene;
    private final AsyncProgressClient progress;
    private MessageBuilder messages;
    /** Null until the run has begun, and once it has closed. */
    private @Nullable PlaybackControl playbackWhileOpen;

    private volatile @Nullable StateSender sender;
    private @Nullable Future<?> expiry;
    private Runnable onClose = () -> {};
    private Runnable onGrowth = () -> {};
    private volatile long usedAt = System.nanoTime();
    private volatile boolean pageLost;

    /** The page whose detaching or eviction waits behind its requests. */
    private volatile @Nullable Outbox leaving;

    private volatile long bytes = BASE_BYTES;
    private long bytesAtLastGrowth = BASE_BYTES;

    LiveRun(
            StudentProgress service,
            Account student,
            StepProgress opened,
            RunExecutor executor,
            BackgroundQueue storage,
            BackgroundQueue trials) {
        this.executor = executor;
        this.trials = trials;
        scene = opened.stepRef().step().scene().orElseThrow();
        messages = new MessageBuilder(scene, opened.variant());
        progress = new AsyncProgressClient(service, student, opened, executor, storage, callbacks);
    }

    String id() {
        return id;
    }

    boolean attached() {
        return sender != null;
    }

    /** When a visible page last asked for something, by {@link System#nanoTime}. */
    long usedAt() {
        return usedAt;
    }

    boolean abandoned() {
        return pageLost || System.nanoTime() - usedAt > UNUSED.toNanos();
    }

    /** Roughly what it holds in memory. */
    long bytes() {
        return bytes;
    }

    /** The requests and callbacks that are still to be done. */
    public int backlog() {
        return executor.backlog();
    }

    void begin(Runnable grown, Runnable closed) {
        executor.execute(() -> {
            onGrowth = grown;
            onClose = closed;
            try {
                playbackWhileOpen = new PlaybackControl(
                        scene, progress, trials, () -> executor.execute(() -> guarded(this::republish)));
                progress.start();
            } catch (Throwable failure) {
                LOG.error("The scene at {} could not be built", scene.position(), failure);
                progress.close();
                closed.run();
            }
        });
    }

    /** The supplier is asked on the run's executor, so that of two changes that cross, the later holds. */
    void follow(Supplier<Pacing> pacing) {
        executor.execute(() -> guarded(playback -> {
            playback.follow(pacing.get());
            publish(playback);
        }));
    }

    public void attach(Outbox outbox) {
        executor.execute(() -> {
            if (playbackWhileOpen == null) {
                outbox.close("The server could not set up this scene.");
            }
            guarded(playback -> {
                dismiss("This scene is now open in another window.");
                cancelExpiry();
                playback.releaseAll();
                sender = new StateSender(outbox);
                pageLost = false;
                sendScene(playback);
                publish(playback);
            });
        });
    }

    public void detach(Outbox outbox) {
        leaving = outbox;
        whileAttached(outbox, (playback, page) -> {
            sender = null;
            pageLost = true;
            playback.releaseAll();
            progress.saveSettings();
            playback.storeInterrupted();
            publish(playback);
            expiry = executor.after(WAIT_FOR_PAGE, () -> {
                if (sender == null) {
                    close();
                }
            });
        });
    }

    public void submit(Outbox from, Request request) {
        whileAttached(from, (playback, page) -> {
            // Hundreds of costly restarts may be waiting, for a page that will see none of them.
            boolean pointless = from == leaving && executor.isHeavy() && executor.backlog() > FEW_REQUESTS;
            if (!pointless) {
                handle(playback, page, request);
            }
        });
    }

    /** Calls back on the run's executor, unless the run has closed or lost its page. */
    public void takeSnapshot(Consumer<WallSnapshot> watcher) {
        executor.execute(() -> guarded(playback -> {
            StateSender page = sender;
            if (page != null) {
                RunStatus status =
                        page.hidden ? RunStatus.AWAY : playback.showing() ? RunStatus.SHOWING : status(playback);
                watcher.accept(WallSnapshot.of(
                        progress.current().stepRef(),
                        messages.view(),
                        playback.attempt(),
                        status,
                        Instant.now().minusNanos(System.nanoTime() - usedAt)));
            }
        }));
    }

    void evict(String reason) {
        StateSender page = sender;
        leaving = page == null ? leaving : page.outbox;
        executor.execute(() -> {
            dismiss(reason);
            close();
        });
    }

    /** Closes without a word to the page, which will look for the next server. Completes when its last work is queued. */
    CompletableFuture<?> suspend() {
        return CompletableFuture.runAsync(this::close, executor);
    }

    private void handle(PlaybackControl playback, StateSender page, Request request) {
        page.countRequest();
        Attempt before = playback.attempt();
        switch (request) {
            case Request.ShowSolution() -> {
                // The page may be ahead of the news that the help was recorded, so progress is read again first.
                if (!playback.backedUp()) {
                    progress.refresh(() -> guarded(this::showSolution));
                }
            }
            case Request.Leave() -> close(PlaybackControl::storeAttempt);
            default -> new RequestHandler(scene, playback, page, messages).handle(request, progress.current(), trials);
        }
        if (page.hidden) {
            // The student may be on the way to another tab with this scene.
            progress.saveSettings();
        } else {
            usedAt = System.nanoTime();
        }
        boolean restarted = playback.attempt() != before;
        if (restarted && !playback.playing()) {
            // Publishing builds the world. Behind any requests that have piled up, only the last of them needs one.
            whileAttached(page.outbox, (later, same) -> {
                if (same.owesFrame()) {
                    publish(later);
                }
            });
        } else if (restarted || !(request instanceof Request.WithInput && status(playback) == RunStatus.PLAYING)) {
            // Otherwise the next tick's frame is the first that can show the input.
            guarded(this::publish);
        }
    }

    private void showSolution(PlaybackControl playback) {
        StepProgress now = progress.current();
        scene.solution(now.variant())
                .filter(solution -> now.solutionShown())
                .ifPresentOrElse(
                        playback::showSolution,
                        () -> post(new Message.Refused("Press “Show me” beside the text to see a solution.")));
        publish(playback);
    }

    private void sendScene(PlaybackControl playback) {
        StateSender page = sender;
        if (page != null) {
            page.outbox.post(messages.scene(id, playback.attempt()));
            page.sendSettings(playback.attempt());
            MessageBuilder.savedBuild(progress.current()).ifPresent(this::post);
        }
    }

    private void republish(PlaybackControl playback) {
        StateSender page = sender;
        if (page != null) {
            page.markStale();
        }
        publish(playback);
    }

    /** Brings the page and the scheduler up to date. Only a run that someone is watching gets cycles. */
    private void publish(PlaybackControl playback) {
        StateSender page = sender;
        if (page != null && !page.hidden && playback.playing()) {
            executor.play(callbacks);
        } else {
            executor.stopPlaying();
        }
        if (page != null) {
            page.send(messages, playback, progress.current(), status(playback));
        }
        measure(playback);
    }

    private void measure(PlaybackControl playback) {
        long now = BASE_BYTES + playback.attempt().simulation().bytes();
        bytes = now;
        if (now > bytesAtLastGrowth + NOTABLE_GROWTH) {
            bytesAtLastGrowth = now;
            onGrowth.run();
        }
        bytesAtLastGrowth = Math.min(bytesAtLastGrowth, now);
    }

    private RunStatus status(PlaybackControl playback) {
        return executor.waiting() ? RunStatus.WAITING : playback.status();
    }

    private void post(Message message) {
        StateSender page = sender;
        if (page != null) {
            page.outbox.post(message);
        }
    }

    private void dismiss(String reason) {
        StateSender page = sender;
        sender = null;
        if (page != null) {
            page.outbox.close(reason);
        }
    }

    private void cancelExpiry() {
        if (expiry != null) {
            expiry.cancel(false);
            expiry = null;
        }
    }

    /** It is not the student who ends the attempt, so it is no failed try. */
    private void close() {
        close(PlaybackControl::storeInterrupted);
    }

    private void close(Consumer<PlaybackControl> store) {
        PlaybackControl closing = playbackWhileOpen;
        if (closing == null) {
            return;
        }
        playbackWhileOpen = null;
        sender = null;
        executor.stopPlaying();
        cancelExpiry();
        try {
            progress.close();
            store.accept(closing);
        } finally {
            // Last, so that a server that stops now finds either this run or its queued work.
            onClose.run();
        }
    }

    private void whileAttached(Outbox outbox, BiConsumer<PlaybackControl, StateSender> work) {
        executor.execute(() -> {
            StateSender page = sender;
            if (page != null && page.outbox == outbox) {
                guarded(playback -> work.accept(playback, page));
            }
        });
    }

    /** Does nothing once the run has closed. A failure closes this run, and no other. */
    private void guarded(Consumer<PlaybackControl> work) {
        if (playbackWhileOpen == null) {
            return;
        }
        try {
            work.accept(playbackWhileOpen);
        } catch (Throwable failure) {
            LOG.error("A run of the scene at {} failed", scene.position(), failure);
            dismiss("The server had to stop this scene.");
            close();
        }
    }
}
