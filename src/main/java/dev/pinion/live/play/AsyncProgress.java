package dev.pinion.live.play;

import dev.pinion.account.Account;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.progress.Runs;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.AttemptResult;
import dev.pinion.scene.Setting;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A run's dealings with the database. Calls return at once, and callbacks come on the run's strand. */
final class AsyncProgress {
    private static final Logger LOG = LoggerFactory.getLogger(AsyncProgress.class);

    record Services(StudentProgress progress, Runs runs) {}

    private final Account student;
    private final Services services;
    private final BackgroundQueue lane;
    private final Consumer<String> tell;
    private StepProgress known;
    private Map<String, Setting> saved;

    AsyncProgress(
            Account student, StepProgress opened, Services services, BackgroundQueue lane, Consumer<String> tell) {
        this.student = student;
        this.services = services;
        this.lane = lane;
        this.tell = tell;
        known = opened;
        saved = opened.settings();
    }

    /** The student's progress as last read, so never ahead of what is committed. */
    StepProgress known() {
        return known;
    }

    /** Reads it again, and then hands on what was known before. */
    void refresh(Consumer<StepProgress> then) {
        var stepRef = known.stepRef();
        lane.submit(
                () -> services.progress().read(student, stepRef),
                now -> {
                    StepProgress before = known;
                    known = now;
                    then.accept(before);
                },
                failure -> complain("Your progress could not be read. Reload the page.", failure));
    }

    void saveSettings(Map<String, Setting> settings) {
        if (!settings.equals(saved)) {
            saved = settings;
            var stepRef = known.stepRef();
            write(() -> services.runs().saveSettings(student, stepRef, settings), failure -> {
                saved = Map.of();
                complain("Your settings could not be saved.", failure);
            });
        }
    }

    void record(AttemptResult attempt, Runnable failed) {
        var stepRef = known.stepRef();
        write(() -> services.runs().record(student, stepRef, attempt), failure -> {
            failed.run();
            complain("This run could not be saved. Reset and try again.", failure);
        });
    }

    void measure(String prediction, double value) {
        var stepRef = known.stepRef();
        write(
                () -> services.runs().measure(student, stepRef, prediction, value),
                failure -> complain("The outcome could not be saved. Reset and run it again.", failure));
    }

    boolean swamped() {
        return lane.swamped();
    }

    CompletableFuture<?> drained() {
        return lane.drained();
    }

    private void write(Runnable change, Consumer<RuntimeException> failed) {
        lane.submit(
                () -> {
                    change.run();
                    return true;
                },
                written -> {},
                failed);
    }

    private void complain(String message, RuntimeException failure) {
        if (failure instanceof RefusedException) {
            tell.accept(String.valueOf(failure.getMessage()));
        } else {
            LOG.error("Storage failed for account {}", student.id(), failure);
            tell.accept(message);
        }
    }
}
