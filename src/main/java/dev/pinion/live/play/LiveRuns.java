package dev.pinion.live.play;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.Request;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.live.schedule.RunExecutor;
import dev.pinion.live.schedule.Scheduler;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.progress.Runs;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.StudioPreview;
import dev.pinion.progress.StudioPreviews;
import jakarta.annotation.PreDestroy;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Every open run, and the threads that they share. */
@Service
public class LiveRuns {
    /** Enough for a few tabs. */
    static final int MAX_FOR_EACH_STUDENT = 4;

    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int SHUTDOWN_SECONDS = 10;

    /** Whose progress a run reads and writes, and where that is kept. */
    private record Books(Account student, AsyncProgress.Services services, ProgressEvents events) {}

    private final OpenedRevisions steps;
    private final StudioPreviews previews;
    private final ProgressEvents events;
    private final AsyncProgress.Services services;
    private final Scheduler scheduler;
    private final ExecutorService storage = pool("live-storage-", 4);
    private final ExecutorService trials = pool("live-trials-", Math.max(1, CORES / 2));
    /** Oldest first. */
    private final Map<Long, List<LiveRun>> byStudent = new HashMap<>();

    private final Set<LiveRun> previewing = new HashSet<>();

    LiveRuns(
            OpenedRevisions steps,
            StudentProgress progress,
            Runs runs,
            ProgressEvents events,
            StudioPreviews previews,
            Scheduler scheduler) {
        this.scheduler = scheduler;
        this.steps = steps;
        this.previews = previews;
        this.events = events;
        services = new AsyncProgress.Services(progress, runs);
    }

    /**
     * The run that the page asks to resume, if it is this student's and still open; else a new one. Empty if there is no
     * such scene. It reads the database, so it is not for a worker.
     */
    public Optional<LiveRun> open(Account student, Request.Open request) {
        return runsOf(student).stream()
                .filter(run -> run.id().equals(request.resume()))
                .findFirst()
                .or(() -> request.preview().isEmpty()
                        ? steps.find(student, request.lesson(), request.step())
                                .flatMap(stepRef -> open(student, new Books(student, services, events), stepRef))
                        : previews.find(student, request.preview())
                                .flatMap(preview -> open(student, booksOf(preview), preview.stepRef())));
    }

    /** The scene that a student is at, if any page of theirs has one open. A preview is a teacher's own business. */
    public synchronized Optional<LiveRun> inUseBy(Account student) {
        return runsOf(student).stream()
                .filter(run -> run.attached() && !previewing.contains(run))
                .max(Comparator.comparingLong(LiveRun::usedAt));
    }

    synchronized int count() {
        return byStudent.values().stream().mapToInt(List::size).sum();
    }

    /** Gives the runs under way time to be stored. */
    @PreDestroy
    void stop() {
        var closing = all().stream().map(LiveRun::suspend).toArray(CompletableFuture<?>[]::new);
        CompletableFuture.allOf(closing)
                .completeOnTimeout(null, SHUTDOWN_SECONDS, TimeUnit.SECONDS)
                .join();
        storage.shutdown();
        trials.shutdown();
    }

    private static Books booksOf(StudioPreview preview) {
        StudioPreview.Services scratch = preview.services();
        return new Books(
                preview.standIn(), new AsyncProgress.Services(scratch.progress(), scratch.runs()), scratch.events());
    }

    private Optional<LiveRun> open(Account visitor, Books books, StepRef stepRef) {
        return stepRef.step()
                .scene()
                .map(scene -> start(visitor, books, books.services().progress().open(books.student(), stepRef)));
    }

    private synchronized LiveRun start(Account student, Books books, StepProgress opened) {
        List<LiveRun> others = runsOf(student);
        if (others.size() >= MAX_FOR_EACH_STUDENT) {
            LiveRun spare =
                    others.stream().min(Comparator.comparing(LiveRun::attached)).orElseThrow();
            forget(student, spare);
            spare.evict("This scene was stopped because you have too many open in other tabs.");
        }
        RunExecutor executor = scheduler.newStrand();
        var threads = new LiveRun.Threads(
                executor, new BackgroundQueue(storage, executor), new BackgroundQueue(trials, executor));
        var run = new LiveRun(books.student(), opened, books.services(), threads);
        var here = new ProgressEvents.Change(
                opened.stepRef().lesson().id(), opened.stepRef().step().id());
        var subscription = books.events().listen(books.student(), change -> {
            if (change.equals(here)) {
                run.refresh();
            }
        });
        byStudent.put(
                student.id(),
                Stream.concat(runsOf(student).stream(), Stream.of(run)).toList());
        if (!books.services().equals(services)) {
            previewing.add(run);
        }
        run.begin(() -> {
            subscription.close();
            forget(student, run);
        });
        return run;
    }

    private synchronized void forget(Account student, LiveRun run) {
        previewing.remove(run);
        List<LiveRun> rest =
                runsOf(student).stream().filter(other -> other != run).toList();
        if (rest.isEmpty()) {
            byStudent.remove(student.id());
        } else {
            byStudent.put(student.id(), rest);
        }
    }

    private synchronized List<LiveRun> runsOf(Account student) {
        return byStudent.getOrDefault(student.id(), List.of());
    }

    private synchronized List<LiveRun> all() {
        return byStudent.values().stream().flatMap(List::stream).toList();
    }

    private static ExecutorService pool(String name, int threads) {
        return Executors.newFixedThreadPool(
                threads, Thread.ofPlatform().name(name, 1).daemon().factory());
    }
}
