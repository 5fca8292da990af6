package dev.pinion.live.schedule;

import dev.pinion.run.CpuPriority;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One thread for many runs. While any of them plays it does 60 cycles a second, and in each it visits every run that is playing. */
final class Worker implements Executor {
    static final long CYCLE_NANOS = Duration.ofSeconds(1).toNanos() / 60;

    /** Lateness up to this is made up for. Any more is let go, so that runs slow down and do not lurch. */
    private static final int MAX_CYCLES_BEHIND = 15;

    /** The weight of the latest cycle in the averages, which so cover about half a second. */
    private static final double SMOOTHING = 1.0 / 30;

    private static final double CROWDED = 0.3;
    private static final double VERY_CROWDED = 0.5;

    private final Cpu cpu;
    private final Cpu.TaskThread thread;
    private final @Nullable HeavyRunThrottle throttle;
    private final LongConsumer lateness;
    private final Set<RunExecutor> playing = new LinkedHashSet<>();
    private boolean cycling;
    private long due;
    private volatile double busy;
    private volatile double runs;
    private volatile int played;

    /**
     * @param throttle null for a worker to which other work gives way
     * @param lateness told how many nanoseconds after it was due each cycle was finished
     */
    Worker(Cpu cpu, String name, @Nullable HeavyRunThrottle throttle, LongConsumer lateness) {
        this.throttle = throttle;
        this.lateness = lateness;
        this.cpu = cpu;
        thread = cpu.newThread(name);
    }

    @Override
    public void execute(Runnable task) {
        thread.execute(task);
    }

    /** The share of real time that its cycles have lately taken. Waiting for a core counts, since it delays them too. */
    double busy() {
        return busy;
    }

    /** Sending is much of the work, so a busy worker sends 20 or 15 frames a second instead of 30. Pages interpolate. */
    int ticksPerFrame() {
        double lately = throttle == null ? busy : 0;
        return lately > VERY_CROWDED ? 4 : lately > CROWDED ? 3 : 2;
    }

    double busyForEachRun() {
        return runs == 0 ? 0 : busy / runs;
    }

    /** How many runs were left playing by its latest cycle. */
    int playing() {
        return played;
    }

    /** Only for the worker's own thread. */
    void setCycling(RunExecutor executor, boolean cycles) {
        if (!cycles) {
            playing.remove(executor);
        } else if (playing.add(executor) && !cycling) {
            // All workers cycle together, so that the gaps they leave for other work coincide.
            due = Math.floorDiv(cpu.now(), CYCLE_NANOS) * CYCLE_NANOS;
            scheduleCycle();
        }
    }

    void yieldToOthers() {
        if (throttle != null) {
            throttle.yieldToOthers();
        }
    }

    void stop() {
        thread.stop();
    }

    private void cycle() {
        long began = cpu.now();
        if (throttle == null) {
            CpuPriority.runUrgent(this::cycleAll);
        } else {
            cycleAll();
        }
        long ended = cpu.now();
        lateness.accept(ended - due);
        played = playing.size();
        if (playing.isEmpty()) {
            cycling = false;
            busy = 0;
            runs = 0;
        } else {
            average(ended - began);
            scheduleCycle();
        }
    }

    private void cycleAll() {
        for (RunExecutor executor : List.copyOf(playing)) {
            yieldToOthers();
            executor.cycle(this);
        }
    }

    /** One long pause, as for garbage collection, says little about the load, so it counts as two cycles at most. */
    private void average(long took) {
        double lately = busy;
        busy = lately + SMOOTHING * (Math.min(2.0, (double) took / CYCLE_NANOS) - lately);
        double usual = runs;
        runs = usual + SMOOTHING * (played - usual);
    }

    private void scheduleCycle() {
        long now = cpu.now();
        due += CYCLE_NANOS * Math.max(1, (now - due) / CYCLE_NANOS - MAX_CYCLES_BEHIND);
        cycling = true;
        var unused = thread.schedule(this::cycle, due - now);
    }
}
