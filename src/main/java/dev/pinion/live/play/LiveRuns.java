package dev.pinion.live.play;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.Request;
import dev.pinion.live.schedule.BackgroundPool;
import dev.pinion.live.schedule.Scheduler;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.PacingWatch;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.StudioPreviews;
import dev.pinion.refusal.RefusedException;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Every open run, and the threads that they share. */
@Service
public class LiveRuns {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRuns.class);

    /** Trials take a few seconds at most once nothing else is playing. systemd waits 90 seconds for a service to stop. */
    private static final Duration STOP_TIMEOUT_FOR_TRIALS = Duration.ofSeconds(60);

    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

    private final OpenedRevisions steps;
    private final StudentProgress progress;
    private final StudioPreviews previews;
    private final Scheduler scheduler;
    private final OpenRuns open;
    private final PacingWatch pacing;
    final BackgroundPool storage = BackgroundPool.forDatabase("live-storage", 4);
    final BackgroundPool trials = BackgroundPool.forComputing(
            "live-trials", Math.max(1, Runtime.getRuntime().availableProcessors() / 2));

    LiveRuns(
            OpenedRevisions steps,
            StudentProgress progress,
            StudioPreviews previews,
            Scheduler scheduler,
            OpenRuns open,
            PacingWatch pacing) {
        this.pacing = pacing;
        this.open = open;

        this.scheduler = scheduler;
        this.steps = steps;
        this.previews = previews;
        this.progress = progress;
    }

    /**
     * The run that the page asks to resume, if it is this student's and still open; else a new one. Empty if there is no
     * such scene. It reads the database, so it is not for a worker.
     *
     * @throws RefusedException if the step is locked, or the node has no room
     */
    public Optional<LiveRun> open(Account student, Request.Open request) {
        return open.of(student).stream()
                .filter(entry -> entry.preview() != request.preview().isEmpty())
                .map(OpenRuns.Entry::run)
                .filter(run -> run.id().equals(request.resume()))
                .findFirst()
                .or(() -> request.preview().isEmpty()
                        ? steps.find(student, request.lesson(), request.step())
                                .flatMap(stepRef -> open(student, progress, student, stepRef))
                        : previews.find(student, request.preview())
                                .flatMap(preview ->
                                        open(student, preview.progress(), preview.standIn(), preview.stepRef())));
    }

    /** The scene that a student is at, if any page of theirs has one open. A preview is a teacher's own business. */
    public Optional<LiveRun> inUseBy(Account student) {
        return open.of(student).stream()
                .filter(entry -> entry.run().attached() && !entry.preview())
                .map(OpenRuns.Entry::run)
                .max(Comparator.comparingLong(LiveRun::usedAt));
    }

    int count() {
        return open.runs().size();
    }

    /** Closes every run, and waits for their trials and then for their writes, so that no pass is lost. */
    @PreDestroy
    public void stop() {
        var closing = open.runs().stream().map(LiveRun::suspend).toArray(CompletableFuture<?>[]::new);
        CompletableFuture.allOf(closing)
                .completeOnTimeout(null, STOP_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
        boolean graded = trials.finish(STOP_TIMEOUT_FOR_TRIALS);
        if (!storage.finish(STOP_TIMEOUT) || !graded) {
            LOG.warn("Some attempts were still being graded or stored when the server stopped, and are not kept");
        }
    }

    /** The visitor's page plays as {@code student}, who is someone else only in a preview. */
    private Optional<LiveRun> open(Account visitor, StudentProgress service, Account student, StepRef stepRef) {
        return stepRef.step().scene().map(scene -> {
            var run = new LiveRun(
                    service,
                    student,
                    service.open(student, stepRef),
                    scheduler.newExecutor(),
                    storage.newQueue(),
                    trials.newQueue());
            var entry = new OpenRuns.Entry(visitor, run, service != progress);
            // Together, so that it is not asked to close before it has begun.
            synchronized (open) {
                open.add(entry);
                Runnable follow = () -> run.follow(() -> pacing.of(visitor));
                PacingWatch.Subscription following = pacing.listen(visitor, follow);
                run.begin(open::keepWithinBudget, () -> {
                    following.close();
                    open.remove(entry);
                });
                follow.run();
            }
            return run;
        });
    }
}
