package dev.pinion.live;

import dev.pinion.progress.StepProgress;
import dev.pinion.scene.Input;
import dev.pinion.scene.InvalidInputException;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import dev.pinion.school.Account;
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
final class LiveRun {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRun.class);
    private static final Duration WAIT_FOR_PAGE = Duration.ofMinutes(5);

    /** However fast a slider moves, its setting is written at most this often. */
    private static final Duration SAVE_DELAY = Duration.ofMillis(750);

    record Threads(Strand strand, Lane storage, Lane trials) {}

    private final String id = UUID.randomUUID().toString();
    private final Strand strand;
    private final Strand.Player player = new Strand.Player() {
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
    private final Clerk clerk;
    private final Referee referee;
    private final Presenter presenter;
    private @Nullable Deck deck;
    private volatile @Nullable Feed feed;
    private @Nullable Future<?> expiry;
    private Runnable onClose = () -> {};
    private boolean savePending;
    private volatile long usedAt = System.nanoTime();

    LiveRun(Account student, StepProgress opened, Clerk.Services services, Threads threads) {
        strand = threads.strand();
        scene = opened.place().step().scene().orElseThrow();
        clerk = new Clerk(student, opened, services, threads.storage(), this::tell);
        referee = new Referee(scene, clerk, threads.trials(), () -> guarded(this::restate));
        presenter = new Presenter(scene, opened.variant());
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
    void sight(Consumer<Sighting> watcher) {
        strand.execute(() -> guarded(deck -> {
            Feed page = feed;
            if (page != null) {
                String status = page.hidden ? "away" : deck.take().showing() ? "showing" : status(deck);
                watcher.accept(Sighting.of(clerk.known().place(), presenter.view(), deck.take(), status));
            }
        }));
    }

    void begin(Runnable closed) {
        strand.execute(() -> {
            onClose = closed;
            try {
                deck = new Deck(scene, clerk, referee);
                // Progress may have changed before anyone was listening.
                clerk.refresh(this::progressChanged);
            } catch (RuntimeException failure) {
                LOG.error("The scene at {} could not be built", scene.position(), failure);
                closed.run();
            }
        });
    }

    void attach(Outbox outbox) {
        strand.execute(() -> {
            if (deck == null) {
                outbox.close("The server could not set up this scene.");
            }
            guarded(deck -> {
                dismiss("This scene is now open in another window.");
                cancelExpiry();
                deck.take().hands().letGo();
                feed = new Feed(outbox, presenter);
                outbox.post(presenter.scene(id, deck.take()));
                sendSettings(deck);
                publish(deck);
            });
        });
    }

    void detach(Outbox outbox) {
        whileFedBy(outbox, deck -> {
            feed = null;
            deck.take().hands().letGo();
            store(deck);
            publish(deck);
            expiry = strand.after(WAIT_FOR_PAGE, this::closeIfAbandoned);
        });
    }

    void submit(Outbox from, Request request) {
        whileFedBy(from, deck -> handle(deck, Objects.requireNonNull(feed), request));
    }

    /** Whether requests have come much faster than they could be done. */
    boolean swamped() {
        return strand.backlog() > 2 * RateLimit.BURST;
    }

    void refresh() {
        strand.execute(() -> clerk.refresh(this::progressChanged));
    }

    void evict(String reason) {
        strand.execute(() -> {
            dismiss(reason);
            close();
        });
    }

    /** Closes without a word to the page, which will look for the next server. Completes when all is stored. */
    CompletableFuture<?> suspend() {
        return CompletableFuture.runAsync(this::close, strand).thenComposeAsync(closed -> clerk.drained(), strand);
    }

    private void handle(Deck deck, Feed page, Request request) {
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
        if (request instanceof Request.Give && deck.playing() && !strand.waiting() && deck.take() == before) {
            return;
        }
        guarded(this::publish);
    }

    private void act(Deck deck, Request.Action action) {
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

    private void give(Deck deck, Input input) {
        try {
            if (input instanceof Input.Set(String control, Setting.Word(String text))) {
                presenter.feedback(control, text).ifPresent(this::post);
            }
            deck.give(input);
            if (input instanceof Input.Set set && !deck.take().hands().isButton(set.control())) {
                saveSoon();
            }
        } catch (InvalidInputException refusal) {
            // The page keeps a faulty formula as it was typed, with the mistake marked.
            if (!(input instanceof Input.Set) || refusal.offset().isEmpty()) {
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

    private void show(Deck deck) {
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

    private void beat(Deck deck, int ticksForAFrame) {
        Feed page = feed;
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

    private void restate(Deck deck) {
        Feed page = feed;
        if (page != null) {
            page.stale();
        }
        publish(deck);
    }

    /** Brings the page and the strand up to date. Only a run that someone is watching is stepped. */
    private void publish(Deck deck) {
        Feed page = feed;
        if (page != null && !page.hidden && deck.playing()) {
            strand.play(player);
        } else {
            strand.rest();
        }
        if (page == null) {
            return;
        }
        Take take = deck.take();
        page.frame(take, clerk.known());
        page.state(take, clerk.known(), status(deck), deck.slow());
    }

    private String status(Deck deck) {
        return strand.waiting() ? "waiting" : deck.status();
    }

    private void sendSettings(Deck deck) {
        post(Presenter.settings(deck.take()));
    }

    private void tell(String problem) {
        post(new Message.Refused(problem));
    }

    private void post(Message message) {
        Feed page = feed;
        if (page != null) {
            page.outbox.post(message);
        }
    }

    private void saveSoon() {
        if (!savePending) {
            savePending = true;
            var unused = strand.after(SAVE_DELAY, () -> guarded(this::saveSettings));
        }
    }

    private void saveSettings(Deck deck) {
        if (savePending) {
            savePending = false;
            clerk.saveSettings(deck.take().lastingSettings());
        }
    }

    private void store(Deck deck) {
        saveSettings(deck);
        referee.recordAttempt(deck.take());
    }

    private void dismiss(String reason) {
        Feed page = feed;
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
        Deck closing = deck;
        if (closing == null) {
            return;
        }
        deck = null;
        feed = null;
        strand.rest();
        cancelExpiry();
        onClose.run();
        store(closing);
    }

    private void whileFedBy(Outbox outbox, Consumer<Deck> work) {
        strand.execute(() -> {
            Feed page = feed;
            if (page != null && page.outbox == outbox) {
                guarded(work);
            }
        });
    }

    /** Does nothing once the run has closed. A failure closes this run, and no other. */
    private void guarded(Consumer<Deck> work) {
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
