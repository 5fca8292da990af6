package dev.pinion.live.play;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.live.schedule.RunExecutor;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Score;
import dev.pinion.scene.Setting;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A live run's link to {@link StudentProgress}. Calls return at once, the database is reached in order on a background
 * queue, and what it committed comes back on the run's executor. So {@link #current} is never ahead of the database.
 */
final class AsyncProgressClient {
    private static final Logger LOG = LoggerFactory.getLogger(AsyncProgressClient.class);

    /** However fast a slider moves, its setting is written at most this often. */
    private static final Duration SAVE_DELAY = Duration.ofMillis(750);

    /** Called on the run's executor. */
    interface Listener {
        void progressChanged(StepProgress before);

        void storageFailed(String message);
    }

    private final StudentProgress service;
    private final Account student;
    private final StepRef stepRef;
    private final RunExecutor executor;
    private final BackgroundQueue storage;
    private final Listener listener;

    /** Only the controls that this page has changed, so that it overwrites nothing that another tab has set. */
    private final Map<String, Setting> unsaved = new ConcurrentHashMap<>();

    private final AtomicBoolean saveQueued = new AtomicBoolean();
    private boolean saveScheduled;
    private boolean settingsSaved = true;
    private StepProgress current;
    private volatile ProgressEvents.@Nullable Subscription subscription;

    AsyncProgressClient(
            StudentProgress service,
            Account student,
            StepProgress opened,
            RunExecutor executor,
            BackgroundQueue storage,
            Listener listener) {
        this.service = service;
        this.student = student;
        this.stepRef = opened.stepRef();
        this.executor = executor;
        this.storage = storage;
        this.listener = listener;
        current = opened;
    }

    /** Follows changes that are made elsewhere, and first reads any that were made since the step was opened. */
    void start() {
        var here =
                new ProgressEvents.Change(stepRef.lesson().id(), stepRef.step().id());
        subscription = service.listen(student, change -> {
            if (change.equals(here)) {
                executor.execute(() -> refresh(() -> {}));
            }
        });
        refresh(() -> {});
    }

    /** Only for the run's executor. */
    StepProgress current() {
        return current;
    }

    int backlog() {
        return storage.backlog();
    }

    void refresh(Runnable then) {
        submit(
                () -> service.read(student, stepRef),
                "Your progress could not be read. Reload the page.",
                then,
                () -> {});
    }

    /** Only for the run's executor. */
    void settingChanged(String control, Setting setting) {
        unsaved.put(control, setting);
        settingsSaved = false;
        if (!saveScheduled) {
            saveScheduled = true;
            var unused = executor.after(SAVE_DELAY, () -> {
                saveScheduled = false;
                saveSettings();
            });
        }
    }

    void saveSettings() {
        if (!unsaved.isEmpty() && saveQueued.compareAndSet(false, true)) {
            submit(
                    this::writeSettings,
                    "Your settings could not be saved.",
                    () -> settingsSaved = unsaved.isEmpty(),
                    () -> {});
        }
    }

    /** Whether {@link #current} holds every setting that this page has made. Only for the run's executor. */
    boolean settingsSaved() {
        return settingsSaved;
    }

    void record(AttemptResult attempt, Runnable failed) {
        submit(
                () -> service.record(student, stepRef, attempt),
                "This run could not be saved. Reset and try again.",
                () -> {},
                failed);
    }

    void recordScore(Score score) {
        submit(
                () -> service.recordScore(student, stepRef, score),
                "Your score could not be saved.",
                () -> {},
                () -> {});
    }

    void measure(String prediction, double outcome) {
        submit(
                () -> service.measure(student, stepRef, prediction, outcome),
                "The outcome could not be saved. Reset and run it again.",
                () -> {},
                () -> {});
    }

    /** Stops listening. What has been submitted is still written. */
    void close() {
        saveSettings();
        if (subscription != null) {
            subscription.close();
        }
    }

    /** A setting stays unsaved if the write fails, or if it changes again meanwhile. */
    private StepProgress writeSettings() {
        saveQueued.set(false);
        Map<String, Setting> changed = Map.copyOf(unsaved);
        StepProgress committed = service.saveSettings(student, stepRef, changed);
        changed.forEach(unsaved::remove);
        return committed;
    }

    private void submit(Supplier<StepProgress> call, String failureMessage, Runnable then, Runnable failed) {
        storage.execute(() -> {
            try {
                StepProgress committed = requireNonNull(subscription).unheard(call);
                executor.execute(() -> {
                    StepProgress before = current;
                    current = committed;
                    listener.progressChanged(before);
                    then.run();
                });
            } catch (Throwable failure) {
                if (!(failure instanceof RefusedException)) {
                    LOG.error("Storage failed for account {}", student.id(), failure);
                }
                executor.execute(() -> {
                    listener.storageFailed(
                            failure instanceof RefusedException refused ? refused.getMessage() : failureMessage);
                    failed.run();
                });
            }
        });
    }
}
