package dev.pinion.live.schedule;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One run's slow work: done in order on a shared pool, with each outcome handed back to the run's strand. A lane takes
 * one place in the pool's queue at a time, so a busy run cannot crowd out the others.
 */
public final class BackgroundQueue {
    private static final int MAX_WAITING = 16;

    private final Executor pool;
    private final RunExecutor executor;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);
    private int backlog;

    public BackgroundQueue(Executor pool, RunExecutor executor) {
        this.pool = pool;
        this.executor = executor;
    }

    public <T> void submit(Supplier<T> work, Consumer<T> then, Consumer<RuntimeException> otherwise) {
        backlog++;
        last = last.whenCompleteAsync(
                (before, ignored) -> {
                    Runnable outcome = attempt(work, then, otherwise);
                    executor.execute(() -> {
                        backlog--;
                        outcome.run();
                    });
                },
                pool);
    }

    /** While this is true, put off whatever a page can cause at will, so that the lane cannot grow for ever. */
    public boolean swamped() {
        return backlog >= MAX_WAITING;
    }

    /** Completes when everything submitted so far is done. */
    public CompletableFuture<?> drained() {
        return last;
    }

    private static <T> Runnable attempt(Supplier<T> work, Consumer<T> then, Consumer<RuntimeException> otherwise) {
        try {
            T result = work.get();
            return () -> then.accept(result);
        } catch (RuntimeException failure) {
            return () -> otherwise.accept(failure);
        }
    }
}
