package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Proves one revision on a thread of its own, so that a very slow lesson holds up neither the start nor other files. */
final class Proof {
    private final String revision;
    private final FutureTask<List<Diagnostic>> task;

    Proof(String revision, Lesson lesson) {
        this.revision = revision;
        task = new FutureTask<>(() -> check(lesson));
        Thread.ofPlatform().name("lesson-proof").daemon().start(task);
    }

    boolean isOf(String revision) {
        return this.revision.equals(revision);
    }

    boolean isDone() {
        return task.isDone();
    }

    /** Empty if it is still under way after that long. */
    Optional<List<Diagnostic>> findings(Duration wait) {
        try {
            return Optional.of(task.get(wait.toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException stillUnderWay) {
            return Optional.empty();
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        }
    }

    /** It stops at the end of the step that it is on. */
    void cancel() {
        task.cancel(true);
    }

    private static List<Diagnostic> check(Lesson lesson) {
        var diagnostics = new Diagnostics();
        lesson.steps().stream()
                .takeWhile(step -> !Thread.currentThread().isInterrupted())
                .forEach(step -> LessonChecker.check(step, diagnostics));
        return diagnostics.all();
    }
}
