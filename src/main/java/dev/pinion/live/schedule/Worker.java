package dev.pinion.live.schedule;

import dev.pinion.run.CpuPriority;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One thread for many runs. It beats 60 times a second while any of them plays, and otherwise sleeps. */
final class Worker implements Executor {
    static final long BEAT_NANOS = Duration.ofSeconds(1).toNanos() / 60;

    /** Lateness up to this is made up for. Any more is let go, so that runs slow down and do not lurch. */
    private static final int MAX_BEATS_BEHIND = 15;

    /** The weight of the latest beat in the averages, which so cover about half a second. */
    private static final double SMOOTHING = 1.0 / 30;

    private static final double CROWDED = 0.3;
    private static final double VERY_CROWDED = 0.5;

    private final ScheduledThreadPoolExecutor thread;
    private final @Nullable HeavyRunThrottle restraint;
    private final LongConsumer lateness;
    private final Set<RunExecutor> playing = new LinkedHashSet<>();
    private boolean beating;
    private long due;
    private volatile double busy;
    private volatile double runs;
    private volatile int played;

    /**
     * @param restraint null for a worker to which other work gives way
     * @param lateness told how many nanoseconds after it was due each beat was finished
     */
    Worker(String name, @Nullable HeavyRunThrottle restraint, LongConsumer lateness) {
        this.restraint = restraint;
        this.lateness = lateness;
        thread = new ScheduledThreadPoolExecutor(
                1, Thread.ofPlatform().name(name).daemon().factory(), new ThreadPoolExecutor.DiscardPolicy());
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @Override
    public void execute(Runnable task) {
        thread.execute(task);
    }

    /** The share of real time that its beats have lately taken. Waiting for a core counts, since it delays them too. */
    double busy() {
        return busy;
    }

    /** Sending is much of the work, so a busy worker sends 20 or 15 frames a second instead of 30. Pages interpolate. */
    int ticksForAFrame() {
        double lately = restraint == null ? busy : 0;
        return lately > VERY_CROWDED ? 4 : lately > CROWDED ? 3 : 2;
    }

    double busyForEachRun() {
        return runs == 0 ? 0 : busy / runs;
    }

    /** How many runs were left playing by its latest beat. */
    int playing() {
        return played;
    }

    /** Only for the worker's own thread. */
    void setBeating(RunExecutor executor, boolean beats) {
        if (!beats) {
            playing.remove(executor);
        } else if (playing.add(executor) && !beating) {
            // All workers beat together, so that the gaps they leave for other work coincide.
            due = Math.floorDiv(System.nanoTime(), BEAT_NANOS) * BEAT_NANOS;
            scheduleBeat();
        }
    }

    void giveWay() {
        if (restraint != null) {
            restraint.giveWay();
        }
    }

    void stop() {
        thread.shutdown();
    }

    private void beat() {
        long began = System.nanoTime();
        if (restraint == null) {
            CpuPriority.runUrgent(this::beatAll);
        } else {
            beatAll();
        }
        long ended = System.nanoTime();
        lateness.accept(ended - due);
        played = playing.size();
        if (playing.isEmpty()) {
            beating = false;
            busy = 0;
            runs = 0;
        } else {
            average(ended - began);
            scheduleBeat();
        }
    }

    private void beatAll() {
        for (RunExecutor executor : List.copyOf(playing)) {
            giveWay();
            executor.beat(this);
        }
    }

    /** One long pause, as for garbage collection, says little about the load, so it counts as two beats at most. */
    private void average(long took) {
        double lately = busy;
        busy = lately + SMOOTHING * (Math.min(2.0, (double) took / BEAT_NANOS) - lately);
        double usual = runs;
        runs = usual + SMOOTHING * (played - usual);
    }

    private void scheduleBeat() {
        long now = System.nanoTime();
        due += BEAT_NANOS * Math.max(1, (now - due) / BEAT_NANOS - MAX_BEATS_BEHIND);
        beating = true;
        var unused = thread.schedule(this::beat, due - now, TimeUnit.NANOSECONDS);
    }
}
