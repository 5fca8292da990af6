package dev.pinion.live;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One run's slow work: done in order on a shared pool, with each outcome handed back to the run's strand. A lane takes
 * one place in the pool's queue at a time, so a busy run cannot crowd out the others.
 */
final class Lane {
    private static final int MOST_WAITING = 16;

    private final Executor pool;
    private final Strand strand;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);
    private int backlog;

    Lane(Executor pool, Strand strand) {
        this.pool = pool;
        this.strand = strand;
    }

    <T> void submit(Supplier<T> work, Consumer<T> then, Consumer<RuntimeException> otherwise) {
        backlog++;
        last = last.whenCompleteAsync(
                (before, ignored) -> {
                    Runnable outcome = attempt(work, then, otherwise);
                    strand.execute(() -> {
                        backlog--;
                        outcome.run();
                    });
                },
                pool);
    }

    /** While this is true, put off whatever a page can cause at will, so that the lane cannot grow for ever. */
    boolean swamped() {
        return backlog >= MOST_WAITING;
    }

    /** Completes when everything submitted so far is done. */
    CompletableFuture<?> drained() {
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
