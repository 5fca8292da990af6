package dev.pinion.live.schedule;

import dev.pinion.storage.DeferredCommits;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs database jobs in groups, and finishes each once its {@linkplain DeferredCommits commits} are on the disk. On a quiet server
 * a job starts at once. On a busy one it waits for the next group, since jobs in a row cost about half as much each.
 */
final class GroupingRunner implements BackgroundPool.Runner {
    /** Between groups on a busy server. It is also the longest for which a group takes on jobs. */
    private static final long SPACING_NANOS = Duration.ofMillis(100).toNanos();

    /** So many groups may follow a quiet time without waiting. */
    private static final int BURST = 20;

    private record Job(Runnable work, CompletableFuture<Boolean> done) {}

    private record Committed(DeferredCommits commits, CompletableFuture<Boolean> done) {
        void finish() {
            try {
                commits.finish();
                done.complete(true);
            } catch (Throwable unwritten) {
                done.completeExceptionally(unwritten);
            }
        }
    }

    private final ScheduledExecutorService threads;
    private final Queue<Job> waiting = new ArrayDeque<>();
    private final Queue<Committed> unwritten = new ConcurrentLinkedQueue<>();
    private long nextGroupAt = System.nanoTime() - BURST * SPACING_NANOS;
    private boolean scheduled;

    GroupingRunner(ScheduledExecutorService threads) {
        this.threads = threads;
    }

    @Override
    public synchronized CompletableFuture<?> start(Runnable work) {
        var job = new Job(work, new CompletableFuture<>());
        scheduleGroup();
        waiting.add(job);
        return job.done();
    }

    private synchronized void scheduleGroup() {
        if (!scheduled) {
            long now = System.nanoTime();
            nextGroupAt = Math.max(nextGroupAt, now - BURST * SPACING_NANOS) + SPACING_NANOS;
            var unused = threads.schedule(this::runGroups, nextGroupAt - now, TimeUnit.NANOSECONDS);
            scheduled = true;
        }
    }

    private void runGroups() {
        synchronized (this) {
            scheduled = false;
        }
        boolean behind;
        do {
            behind = runGroup();
        } while (behind);
    }

    /** Returns whether it ran out of time before it ran out of jobs. */
    private boolean runGroup() {
        long deadline = System.nanoTime() + SPACING_NANOS;
        // Those of a group whose thread has been held up.
        finishCommitted();
        for (Job job = take(); job != null; job = System.nanoTime() - deadline < 0 ? take() : null) {
            run(job);
        }
        finishCommitted();
        return System.nanoTime() - deadline > 0;
    }

    private void run(Job job) {
        try {
            var committed = new Committed(DeferredCommits.of(job.work()), job.done());
            if (committed.commits().needWriting()) {
                unwritten.add(committed);
            } else {
                committed.finish();
            }
        } catch (Throwable failure) {
            job.done().completeExceptionally(failure);
        }
    }

    private void finishCommitted() {
        for (Committed next = unwritten.poll(); next != null; next = unwritten.poll()) {
            next.finish();
        }
    }

    private synchronized @Nullable Job take() {
        Job job = waiting.poll();
        if (job != null && !(waiting.isEmpty() && unwritten.isEmpty()) && !threads.isShutdown()) {
            // This job may have to wait for a row. Another thread then sees to those before and behind it.
            scheduleGroup();
        }
        return job;
    }
}
