package dev.pinion.live.schedule;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Threads for the slow work of all live runs, such as storage or trials. Each run has a {@link BackgroundQueue} on it. */
public final class BackgroundPool {
    /** Decides when a job runs, and when it counts as finished. */
    interface Runner {
        CompletableFuture<?> start(Runnable job);
    }

    private final ExecutorService threads;
    private final Runner runner;
    private final Map<Object, CompletableFuture<?>> unfinished = new ConcurrentHashMap<>();

    private BackgroundPool(ExecutorService threads, Runner runner) {
        this.threads = threads;
        this.runner = runner;
    }

    public static BackgroundPool forComputing(String name, int size) {
        ExecutorService threads = Executors.newFixedThreadPool(size, named(name));
        return new BackgroundPool(threads, job -> CompletableFuture.runAsync(job, threads));
    }

    /** A job is finished only once what it has committed is on the disk. */
    public static BackgroundPool forDatabase(String name, int size) {
        ScheduledExecutorService threads = Executors.newScheduledThreadPool(size, named(name));
        return new BackgroundPool(threads, new GroupingRunner(threads));
    }

    private static ThreadFactory named(String name) {
        return Thread.ofPlatform().name(name + "-", 1).daemon().factory();
    }

    public BackgroundQueue newQueue() {
        return new BackgroundQueue(this);
    }

    /** Waits for the jobs of every queue, those of closed runs included. Returns whether all finished. */
    public boolean awaitJobs(Duration timeout) {
        var all = CompletableFuture.allOf(unfinished.values().toArray(CompletableFuture<?>[]::new));
        all.copy()
                .completeOnTimeout(null, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        return all.isDone();
    }

    /** As {@link #awaitJobs}, and then stops. */
    public boolean finish(Duration timeout) {
        boolean finished = awaitJobs(timeout);
        threads.shutdown();
        return finished;
    }

    /** Tells {@code finished} of the job's failure, or of null. */
    CompletableFuture<?> runAfter(CompletableFuture<?> earlier, Runnable job, Consumer<@Nullable Throwable> finished) {
        CompletableFuture<?> done = earlier.thenCompose(before -> runner.start(job))
                .handle((result, failure) -> {
                    finished.accept(failure instanceof CompletionException ? failure.getCause() : failure);
                    return true;
                })
                .exceptionally(failure -> false);
        var key = new Object();
        unfinished.put(key, done);
        var unused = done.thenRun(() -> unfinished.remove(key));
        return done;
    }
}
