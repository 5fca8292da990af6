package dev.pinion.live.schedule;

import dev.pinion.run.CpuPriority;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One thread for many runs. While any of them plays it does 60 cycles a second, and in each it visits every run that is
 * playing.
 *
 * <p>A tick cannot be stopped and taken up again elsewhere. So a long one pauses every few milliseconds, and the worker
 * serves its other runs from within that pause.
 */
final class Worker implements Executor {
    static final long CYCLE_NANOS = Duration.ofSeconds(1).toNanos() / 60;

    /** Lateness up to this is made up for. Any more is let go, so that runs slow down and do not lurch. */
    private static final int MAX_CYCLES_BEHIND = 15;

    /** The weight of the latest cycle in the averages, which so cover about half a second. */
    private static final double SMOOTHING = 1.0 / 30;

    private static final double CROWDED = 0.3;
    private static final double VERY_CROWDED = 0.5;

    /**
     * A run that is served within a pause may have a long tick too, and each keeps its memory until it ends. From this
     * depth only runs that have been playing steadily are served, and from twice this depth none.
     */
    private static final int MAX_DEPTH = 3;

    /** Far longer than any work between two pauses, or any collection of garbage. */
    private static final long STUCK_NANOS = Duration.ofSeconds(10).toNanos();

    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    final String name;

    private final Cpu cpu;
    private final Cpu.TaskThread thread;
    private final @Nullable HeavyRunThrottle throttle;
    private final LongConsumer lateness;
    private final Set<RunExecutor> playing = new LinkedHashSet<>();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    private boolean cycling;

    /** Of the next cycle. */
    private long due;

    /** How many long ticks have paused. */
    private int depth;

    /** Since the last cycle. */
    private long spentOnTasks;

    private long cpuTimeInPauses;
    private long servesAgainAt;
    private volatile boolean working;
    private volatile long progressAt;
    private volatile double busy;
    private volatile double runs;
    private volatile int played;

    /**
     * @param throttle null for a worker to which other work gives way
     * @param lateness told how many nanoseconds after it was due each cycle was finished
     */
    Worker(Cpu cpu, String name, @Nullable HeavyRunThrottle throttle, LongConsumer lateness) {
        this.name = name;
        this.throttle = throttle;
        this.lateness = lateness;
        this.cpu = cpu;
        thread = cpu.newThread(name);
        servesAgainAt = cpu.now();
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        thread.execute(() -> work(this::runTaskBetweenCycles));
    }

    /** Whether it has been at one piece of work, without a pause, for longer than any should take. */
    boolean isStuck() {
        return working && cpu.now() - progressAt > STUCK_NANOS;
    }

    /** Its thread's processor time, without what was spent on other runs within a pause. Only for that thread. */
    long cpuTime() {
        return cpu.cpuTime() - cpuTimeInPauses;
    }

    /** The share of real time that its cycles and tasks have lately taken. Waiting for a core counts, since it delays them too. */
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
            due = (Math.floorDiv(cpu.now(), CYCLE_NANOS) + 1) * CYCLE_NANOS;
            scheduleCycle();
        }
    }

    void yieldToOthers() {
        if (throttle != null) {
            throttle.yieldToOthers();
            progressAt = cpu.now();
        }
    }

    void stop() {
        thread.stop();
    }

    /** Everything on its thread goes through here. */
    private void work(Runnable work) {
        progressAt = cpu.now();
        working = true;
        try {
            CpuPriority.pausingWith(this::pause, work);
        } catch (Throwable failure) {
            LOG.error("The worker {} failed, and goes on", name, failure);
        } finally {
            working = false;
        }
    }

    private void runTaskBetweenCycles() {
        long began = cpu.now();
        long dueBefore = due;
        runNextTask();
        // A long task does cycles within its pauses, which count for themselves.
        if (cycling && due == dueBefore) {
            spentOnTasks += cpu.now() - began;
        }
    }

    private void runNextTask() {
        Runnable task = tasks.poll();
        if (task != null) {
            task.run();
        }
    }

    private void pause() {
        progressAt = cpu.now();
        yieldToOthers();
        // Where every run is heavy, a long tick gives the others only half of its time, or it might never end.
        if (throttle == null ? depth < 2 * MAX_DEPTH : depth == 0 && cpu.now() >= servesAgainAt) {
            long began = cpu.now();
            long before = cpuTime();
            depth++;
            try {
                cycleIfDue();
                for (int left = servesEveryone() ? tasks.size() : 0; left > 0; left--) {
                    runNextTask();
                }
            } finally {
                depth--;
                cpuTimeInPauses = cpu.cpuTime() - before;
                servesAgainAt = 2 * cpu.now() - began;
            }
        }
    }

    /** Otherwise only the runs that have been playing steadily. */
    private boolean servesEveryone() {
        return depth < (throttle == null ? MAX_DEPTH : 1);
    }

    private void onTimer() {
        try {
            cycleIfDue();
        } finally {
            played = playing.size();
            if (playing.isEmpty()) {
                cycling = false;
                busy = 0;
                runs = 0;
            } else {
                scheduleCycle();
            }
        }
    }

    /** The timer may find that a pause has done its cycle already. */
    private void cycleIfDue() {
        long began = cpu.now();
        if (!cycling || began < due) {
            return;
        }
        long wasDue = due + CYCLE_NANOS * Math.max(0, (began - due) / CYCLE_NANOS + 1 - MAX_CYCLES_BEHIND);
        due = wasDue + CYCLE_NANOS;
        if (throttle == null) {
            CpuPriority.runUrgent(this::cycleAll);
        } else {
            cycleAll();
        }
        long ended = cpu.now();
        // Otherwise later cycles, within a pause, have kept the others on time.
        if (due == wasDue + CYCLE_NANOS) {
            lateness.accept(ended - wasDue);
        }
        played = playing.size();
        average(ended - began + spentOnTasks);
        spentOnTasks = 0;
    }

    private void cycleAll() {
        for (RunExecutor executor : playing.toArray(RunExecutor[]::new)) {
            yieldToOthers();
            // A pause may have moved it since the list was made.
            if (executor.isCyclingOn(this) && (servesEveryone() || executor.isSteady())) {
                executor.cycle(this);
            }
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
        cycling = true;
        var unused = thread.schedule(() -> work(this::onTimer), due - cpu.now());
    }
}
