package dev.pinion.live;

import dev.pinion.progress.Attempt;
import dev.pinion.progress.Progress;
import dev.pinion.progress.RefusedException;
import dev.pinion.progress.Runs;
import dev.pinion.progress.StepProgress;
import dev.pinion.scene.Setting;
import dev.pinion.school.Account;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A run's dealings with the database. Calls return at once, and callbacks come on the run's strand. */
final class Clerk {
    private static final Logger LOG = LoggerFactory.getLogger(Clerk.class);

    record Services(Progress progress, Runs runs) {}

    private final Account student;
    private final Services services;
    private final Lane lane;
    private final Consumer<String> tell;
    private StepProgress known;
    private Map<String, Setting> saved;

    Clerk(Account student, StepProgress opened, Services services, Lane lane, Consumer<String> tell) {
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
        var place = known.place();
        lane.submit(
                () -> services.progress().read(student, place),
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
            var place = known.place();
            write(() -> services.runs().saveSettings(student, place, settings), failure -> {
                saved = Map.of();
                complain("Your settings could not be saved.", failure);
            });
        }
    }

    void record(Attempt attempt, Runnable failed) {
        var place = known.place();
        write(() -> services.runs().record(student, place, attempt), failure -> {
            failed.run();
            complain("This run could not be saved. Reset and try again.", failure);
        });
    }

    void measure(String prediction, double value) {
        var place = known.place();
        write(
                () -> services.runs().measure(student, place, prediction, value),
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
