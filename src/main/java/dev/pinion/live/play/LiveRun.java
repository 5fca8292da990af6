package dev.pinion.live.play;

import dev.pinion.account.Account;
import dev.pinion.formula.FormulaException;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.live.protocol.Request;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.live.schedule.RunExecutor;
import dev.pinion.progress.StepProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One student's scene in one tab. It outlives its socket, so that a page can come back to it. Any thread may call the
 * methods that are not private: each hands its work to the run's strand, where all the state lives.
 */
public final class LiveRun {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRun.class);
    private static final Duration WAIT_FOR_PAGE = Duration.ofMinutes(5);

    /** However fast a slider moves, its setting is written at most this often. */
    private static final Duration SAVE_DELAY = Duration.ofMillis(750);

    record Threads(RunExecutor executor, BackgroundQueue storage, BackgroundQueue trials) {}

    private final String id = UUID.randomUUID().toString();
    private final RunExecutor executor;
    private final RunExecutor.Player player = new RunExecutor.Player() {
        @Override
        public void beat(int ticksForAFrame) {
            guarded(deck -> LiveRun.this.beat(deck, ticksForAFrame));
        }

        @Override
        public void seated() {
            guarded(LiveRun.this::publish);
        }
    };

    private final Scene scene;
    private final AsyncProgress clerk;
    private final AttemptGrader referee;
    private final MessageBuilder presenter;
    private @Nullable PlaybackControl deck;
    private volatile @Nullable StateSender feed;
    private @Nullable Future<?> expiry;
    private Runnable onClose = () -> {};
    private boolean savePending;
    private volatile long usedAt = System.nanoTime();

    LiveRun(Account student, StepProgress opened, AsyncProgress.Services services, Threads threads) {
        executor = threads.executor();
        scene = opened.stepRef().step().scene().orElseThrow();
        clerk = new AsyncProgress(student, opened, services, threads.storage(), this::tell);
        referee = new AttemptGrader(scene, clerk, threads.trials(), () -> guarded(this::restate));
        presenter = new MessageBuilder(scene, opened.variant());
    }

    String id() {
        return id;
    }

    boolean attached() {
        return feed != null;
    }

    /** When a visible page last asked for something, by {@link System#nanoTime}. */
    long usedAt() {
        return usedAt;
    }

    /** Calls back on the strand, unless the run has closed or lost its page. */
    public void takeSnapshot(Consumer<RunSnapshot> watcher) {
        executor.execute(() -> guarded(deck -> {
            StateSender page = feed;
            if (page != null) {
                String status = page.hidden ? "away" : deck.take().showing() ? "showing" : status(deck);
                watcher.accept(RunSnapshot.of(clerk.known().stepRef(), presenter.view(), deck.take(), status));
            }
        }));
    }

    void begin(Runnable closed) {
        executor.execute(() -> {
            onClose = closed;
            try {
                deck = new PlaybackControl(scene, clerk, referee);
                // Progress may have changed before anyone was listening.
                clerk.refresh(this::progressChanged);
            } catch (RuntimeException failure) {
                LOG.error("The scene at {} could not be built", scene.position(), failure);
                closed.run();
            }
        });
    }

    public void attach(Outbox outbox) {
        executor.execute(() -> {
            if (deck == null) {
                outbox.close("The server could not set up this scene.");
            }
            guarded(deck -> {
                dismiss("This scene is now open in another window.");
                cancelExpiry();
                deck.take().hands().letGo();
                feed = new StateSender(outbox, presenter);
                outbox.post(presenter.scene(id, deck.take()));
                sendSettings(deck);
                publish(deck);
            });
        });
    }

    public void detach(Outbox outbox) {
        whileFedBy(outbox, deck -> {
            feed = null;
            deck.take().hands().letGo();
            store(deck);
            publish(deck);
            expiry = executor.after(WAIT_FOR_PAGE, this::closeIfAbandoned);
        });
    }

    public void submit(Outbox from, Request request) {
        whileFedBy(from, deck -> handle(deck, Objects.requireNonNull(feed), request));
    }

    /** Whether requests have come much faster than they could be done. */
    public boolean swamped() {
        return executor.backlog() > 2 * RateLimit.BURST;
    }

    void refresh() {
        executor.execute(() -> clerk.refresh(this::progressChanged));
    }

    void evict(String reason) {
        executor.execute(() -> {
            dismiss(reason);
            close();
        });
    }

    /** Closes without a word to the page, which will look for the next server. Completes when all is stored. */
    CompletableFuture<?> suspend() {
        return CompletableFuture.runAsync(this::close, executor).thenComposeAsync(closed -> clerk.drained(), executor);
    }

    private void handle(PlaybackControl deck, StateSender page, Request request) {
        page.countRequest();
        Take before = deck.take();
        switch (request) {
            case Request.Action action -> act(deck, action);
            case Request.Slow(boolean on) -> deck.setSlow(on);
            case Request.Detail(boolean on) -> page.detail = on;
            case Request.Hidden(boolean on) -> page.hidden = on;
            case Request.Preview(String control, String text) ->
                presenter.feedback(control, text).ifPresent(this::post);
            case Request.Give(Input input) -> give(deck, input);
            case Request.Open unused -> throw new IllegalStateException("A socket opens one run");
        }
        if (!page.hidden) {
            usedAt = System.nanoTime();
        }
        // The next tick's frame is the first that can show an input, so a world in motion sends none now.
        if (request instanceof Request.Give && deck.playing() && !executor.waiting() && deck.take() == before) {
            return;
        }
        guarded(this::publish);
    }

    private void act(PlaybackControl deck, Request.Action action) {
        switch (action) {
            case PLAY -> deck.play();
            case PAUSE -> deck.pause();
            case STEP -> deck.stepOnce();
            case RESET -> deck.reset();
            case SHOW -> askToShow();
            case LEAVE -> close();
            case PING -> {}
        }
    }

    private void give(PlaybackControl deck, Input input) {
        try {
            if (input instanceof Input.Set(String control, Setting.Word(String text))) {
                presenter.feedback(control, text).ifPresent(this::post);
            }
            deck.give(input);
            if (input instanceof Input.Set set && !deck.take().hands().isButton(set.control())) {
                saveSoon();
            }
        } catch (RefusedException refusal) {
            // The page keeps a faulty formula as it was typed, with the mistake marked.
            if (!(input instanceof Input.Set) || !(refusal.getCause() instanceof FormulaException)) {
                tell(refusal.getMessage());
                sendSettings(deck);
            }
        }
    }

    /** The page may be ahead of the news that the help was recorded, so progress is read again first. */
    private void askToShow() {
        if (!clerk.swamped()) {
            clerk.refresh(before -> {
                progressChanged(before);
                guarded(this::show);
            });
        }
    }

    private void show(PlaybackControl deck) {
        StepProgress progress = clerk.known();
        scene.solution(progress.variant())
                .filter(solution -> progress.solutionShown())
                .ifPresentOrElse(
                        solution -> {
                            deck.show(solution);
                            publish(deck);
                        },
                        () -> tell("Press “Show me” beside the text to see a solution."));
    }

    private void beat(PlaybackControl deck, int ticksForAFrame) {
        StateSender page = feed;
        if (page != null && deck.beat(page.owesFrame() ? 1 : ticksForAFrame)) {
            publish(deck);
        }
    }

    private void progressChanged(StepProgress before) {
        guarded(deck -> {
            deck.progressChanged(before);
            restate(deck);
        });
    }

    private void restate(PlaybackControl deck) {
        StateSender page = feed;
        if (page != null) {
            page.stale();
        }
        publish(deck);
    }

    /** Brings the page and the strand up to date. Only a run that someone is watching is stepped. */
    private void publish(PlaybackControl deck) {
        StateSender page = feed;
        if (page != null && !page.hidden && deck.playing()) {
            executor.play(player);
        } else {
            executor.rest();
        }
        if (page == null) {
            return;
        }
        Take take = deck.take();
        page.frame(take, clerk.known());
        page.state(take, clerk.known(), status(deck), deck.slow());
    }

    private String status(PlaybackControl deck) {
        return executor.waiting() ? "waiting" : deck.status();
    }

    private void sendSettings(PlaybackControl deck) {
        post(MessageBuilder.settings(deck.take()));
    }

    private void tell(String problem) {
        post(new Message.Refused(problem));
    }

    private void post(Message message) {
        StateSender page = feed;
        if (page != null) {
            page.outbox.post(message);
        }
    }

    private void saveSoon() {
        if (!savePending) {
            savePending = true;
            var unused = executor.after(SAVE_DELAY, () -> guarded(this::saveSettings));
        }
    }

    private void saveSettings(PlaybackControl deck) {
        if (savePending) {
            savePending = false;
            clerk.saveSettings(deck.take().lastingSettings());
        }
    }

    private void store(PlaybackControl deck) {
        saveSettings(deck);
        referee.recordAttempt(deck.take());
    }

    private void dismiss(String reason) {
        StateSender page = feed;
        feed = null;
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

    private void closeIfAbandoned() {
        if (feed == null) {
            close();
        }
    }

    private void close() {
        PlaybackControl closing = deck;
        if (closing == null) {
            return;
        }
        deck = null;
        feed = null;
        executor.rest();
        cancelExpiry();
        onClose.run();
        store(closing);
    }

    private void whileFedBy(Outbox outbox, Consumer<PlaybackControl> work) {
        executor.execute(() -> {
            StateSender page = feed;
            if (page != null && page.outbox == outbox) {
                guarded(work);
            }
        });
    }

    /** Does nothing once the run has closed. A failure closes this run, and no other. */
    private void guarded(Consumer<PlaybackControl> work) {
        if (deck == null) {
            return;
        }
        try {
            work.accept(deck);
        } catch (RuntimeException failure) {
            LOG.error("A run of the scene at {} failed", scene.position(), failure);
            dismiss("The server had to stop this scene.");
            close();
        }
    }
}
