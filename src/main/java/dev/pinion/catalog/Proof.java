package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Proves one revision in the background. The checker's parallel streams run in the pool that they are called from, so
 * with a pool of its own a slow proof holds up no other, and all of its threads can be interrupted.
 */
final class Proof {
    /** Few, because many files may be proved at once. */
    static final int THREADS = 2;

    private final String revision;
    private final String lessonId;
    private final ForkJoinPool pool;
    private final CompletableFuture<List<Diagnostic>> task;

    Proof(String revision, Lesson lesson) {
        this(revision, lesson, THREADS, step -> {});
    }

    /** @param checking is told of each step as its turn comes, on one of the proof's threads */
    Proof(String revision, Lesson lesson, int threads, Consumer<Step> checking) {
        pool = new ForkJoinPool(threads);
        this.revision = revision;
        lessonId = lesson.id();
        task = CompletableFuture.supplyAsync(() -> check(lesson, checking), pool);
        pool.shutdown();
    }

    boolean isOf(String revision) {
        return this.revision.equals(revision);
    }

    String lessonId() {
        return lessonId;
    }

    boolean isDone() {
        return task.isDone();
    }

    /** Returns when it is done, or after that long. */
    void await(Duration limit) {
        task.handle((findings, failure) -> true)
                .completeOnTimeout(false, limit.toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }

    /** Only once it is done. */
    List<Diagnostic> findings() {
        return task.join();
    }

    /** @throws CancellationException if the waiting thread is interrupted, which also stops the proof */
    List<Diagnostic> awaitFindings() {
        try {
            task.handle((findings, failure) -> true).get();
        } catch (InterruptedException | ExecutionException unwanted) {
            cancel();
            throw new CancellationException();
        }
        return findings();
    }

    /** It stops within a tick. */
    void cancel() {
        pool.shutdownNow();
    }

    private static List<Diagnostic> check(Lesson lesson, Consumer<Step> checking) {
        var diagnostics = new Diagnostics();
        LessonChecker.check(lesson, diagnostics, checking);
        return diagnostics.all();
    }
}
