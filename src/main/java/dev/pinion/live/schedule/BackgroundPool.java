package dev.pinion.live.schedule;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Threads for the slow work of all live runs, such as storage or trials. Each run has a {@link BackgroundQueue} on it. */
public final class BackgroundPool {
    private final ExecutorService threads;

    private final Map<Runnable, CompletableFuture<?>> unfinished = new ConcurrentHashMap<>();

    public BackgroundPool(String name, int size) {
        threads = Executors.newFixedThreadPool(
                size, Thread.ofPlatform().name(name + "-", 1).daemon().factory());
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

    /** Each job must be an object of its own. */
    CompletableFuture<?> runAfter(CompletableFuture<?> earlier, Runnable job) {
        CompletableFuture<?> done = earlier.handleAsync(
                        (result, failure) -> {
                            job.run();
                            return true;
                        },
                        threads)
                .exceptionally(failure -> false);
        unfinished.put(job, done);
        var unused = done.thenRun(() -> unfinished.remove(job));
        return done;
    }
}
