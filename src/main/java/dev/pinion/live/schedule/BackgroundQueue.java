package dev.pinion.live.schedule;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run's slow work, done in order. It takes one place in its pool at a time, so a busy run cannot crowd out the others. */
public final class BackgroundQueue implements Executor {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundQueue.class);

    private final BackgroundPool pool;
    private final AtomicInteger backlog = new AtomicInteger();
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

    BackgroundQueue(BackgroundPool pool) {
        this.pool = pool;
    }

    @Override
    public void execute(Runnable job) {
        execute(job, failure -> {
            if (failure != null) {
                LOG.error("Background work for a live run failed", failure);
            }
        });
    }

    /** Once the job is finished, and before the next begins, tells {@code finished} of its failure or of null. */
    public synchronized void execute(Runnable job, Consumer<@Nullable Throwable> finished) {
        backlog.incrementAndGet();
        last = pool.runAfter(last, job, failure -> {
            try {
                finished.accept(failure);
            } finally {
                backlog.decrementAndGet();
            }
        });
    }

    /** The jobs that have not finished. */
    public int backlog() {
        return backlog.get();
    }
}
