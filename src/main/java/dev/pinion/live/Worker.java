package dev.pinion.live;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One thread that does everything for its runs. It beats 60 times a second while any of them plays, else sleeps. */
final class Worker implements Executor {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final long BEAT_NANOS = Duration.ofSeconds(1).toNanos() / 60;

    /** Lateness up to this is made up for. Any more is let go, so that runs slow down and do not lurch. */
    private static final long MOST_LATE_NANOS = Duration.ofMillis(100).toNanos();

    private final ScheduledThreadPoolExecutor thread;
    private final List<Runnable> playing = new CopyOnWriteArrayList<>();
    private boolean beating;
    private long due;

    Worker(String name) {
        thread = new ScheduledThreadPoolExecutor(
                1, Thread.ofPlatform().name(name).daemon().factory(), new ThreadPoolExecutor.DiscardPolicy());
        thread.setRemoveOnCancelPolicy(true);
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @Override
    public void execute(Runnable task) {
        thread.execute(() -> logFailure(task));
    }

    Future<?> after(Duration delay, Runnable task) {
        return thread.schedule(() -> logFailure(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Starts or stops calling {@code beat}. Only for the worker's own thread. */
    void setPlaying(Runnable beat, boolean plays) {
        if (!plays) {
            playing.remove(beat);
        } else if (!playing.contains(beat)) {
            playing.add(beat);
        }
        if (plays && !beating) {
            due = System.nanoTime();
            scheduleBeat();
        }
    }

    void stop() {
        thread.shutdown();
    }

    private void beat() {
        playing.forEach(Worker::logFailure);
        beating = false;
        if (!playing.isEmpty()) {
            scheduleBeat();
        }
    }

    private void scheduleBeat() {
        long now = System.nanoTime();
        due = now - Math.min(now - due - BEAT_NANOS, MOST_LATE_NANOS);
        beating = true;
        var unused = after(Duration.ofNanos(due - now), this::beat);
    }

    private static void logFailure(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException failure) {
            LOG.error("A live run failed", failure);
        }
    }
}
