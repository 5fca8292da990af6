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
import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import dev.pinion.storage.DeferredCommits;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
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

    /** A slider's setting waits this long for an attempt to be stored with. Only a crash can lose it meanwhile. */
    private static final Duration SAVE_DELAY = Duration.ofSeconds(5);

    /** A build or a formula is not so quickly made again. */
    private static final Duration SAVE_DELAY_FOR_WORK = Duration.ofMillis(750);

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
    private final Map<Duration, Future<?>> saveTimers = new HashMap<>();
    private boolean buildSaved = true;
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
        buildSaved &= !(setting instanceof Setting.Build);
        Duration delay = isWork(control, setting) ? SAVE_DELAY_FOR_WORK : SAVE_DELAY;
        saveTimers.computeIfAbsent(
                delay,
                unused -> executor.after(delay, () -> {
                    saveTimers.remove(delay);
                    saveSettings();
                }));
    }

    void saveSettings() {
        if (!unsaved.isEmpty() && saveQueued.compareAndSet(false, true)) {
            submit(
                    () -> {
                        saveQueued.set(false);
                        return withUnsaved(changed -> service.saveSettings(student, stepRef, changed));
                    },
                    "Your settings could not be saved.",
                    this::noteSettingsSaved,
                    () -> {});
        }
    }

    /** Whether {@link #current} holds every build that this page has made. Only for the run's executor. */
    boolean buildSaved() {
        return buildSaved;
    }

    /** For controls that have gone back to what is stored. Only for the run's executor. */
    void dropUnsavedSliders() {
        unsaved.entrySet().removeIf(entry -> !isWork(entry.getKey(), entry.getValue()));
    }

    /** Whoever has a tick mark also has the settings that earned it, since they are stored together. */
    void record(AttemptResult attempt, Runnable failed) {
        submit(
                () -> withUnsaved(changed -> service.record(student, stepRef, attempt, changed)),
                "This run could not be saved. Reset and try again.",
                this::noteSettingsSaved,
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

    private boolean isWork(String control, Setting setting) {
        return setting instanceof Setting.Build
                || stepRef.step()
                                .scene()
                                .orElseThrow()
                                .controls(current.variant())
                                .get(control)
                        instanceof Control.Typed;
    }

    /** A setting stays unsaved if the write fails, or if it changes again meanwhile. */
    private StepProgress withUnsaved(Function<Map<String, Setting>, StepProgress> write) {
        Map<String, Setting> changed = Map.copyOf(unsaved);
        StepProgress committed = write.apply(changed);
        DeferredCommits.afterWrite(() -> changed.forEach(unsaved::remove));
        return committed;
    }

    private void noteSettingsSaved() {
        buildSaved = unsaved.values().stream().noneMatch(Setting.Build.class::isInstance);
        if (unsaved.isEmpty()) {
            saveTimers.values().forEach(timer -> timer.cancel(false));
            saveTimers.clear();
        }
    }

    private void submit(Supplier<StepProgress> call, String failureMessage, Runnable then, Runnable failed) {
        var committed = new AtomicReference<StepProgress>();
        storage.execute(() -> committed.set(requireNonNull(subscription).unheard(call)), failure -> {
            if (failure == null) {
                executor.execute(() -> {
                    StepProgress before = current;
                    current = requireNonNull(committed.get());
                    listener.progressChanged(before);
                    then.run();
                });
            } else {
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
