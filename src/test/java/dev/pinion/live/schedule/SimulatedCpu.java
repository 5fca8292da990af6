package dev.pinion.live.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Two cores on which time passes only when a test says so. Every thread's tasks run on the caller's thread, in the order
 * in which they would start, and each thread has a clock of its own, so that they work side by side.
 */
public final class SimulatedCpu implements Cpu {
    private record Task(SimulatedThread thread, long due, long number, FutureTask<?> work) {
        long start() {
            return Math.max(due, thread.time);
        }
    }

    private final class SimulatedThread implements TaskThread {
        final String name;
        long time;
        long cpuTime;

        SimulatedThread(String name) {
            this.name = name;
        }

        @Override
        public void execute(Runnable task) {
            var unused = schedule(task, 0);
        }

        @Override
        public Future<?> schedule(Runnable task, long delay) {
            synchronized (SimulatedCpu.this) {
                var work = new FutureTask<>(task, true);
                tasks.add(new Task(this, now() + Math.max(0, delay), ++scheduled, work));
                return work;
            }
        }

        @Override
        public void stop() {}
    }

    private final List<Task> tasks = new ArrayList<>();
    private final Runnable awaitRealThreads;
    private long scheduled;
    private long time;
    private SimulatedThread running;

    public SimulatedCpu() {
        this(() -> {});
    }

    /** @param awaitRealThreads run before each task, so that work on real threads takes no simulated time */
    public SimulatedCpu(Runnable awaitRealThreads) {
        this.awaitRealThreads = awaitRealThreads;
    }

    /** Runs every task that starts within this time from now. */
    public void letPass(Duration duration) {
        long end = time + duration.toNanos();
        do {
            awaitRealThreads.run();
        } while (advance(end));
    }

    /** Runs the next task that starts by this time. If there is none, it sets the clock to that time and returns false. */
    private synchronized boolean advance(long end) {
        Optional<Task> next = tasks.stream()
                .filter(task -> task.start() <= end)
                .min(Comparator.comparingLong(Task::start)
                        .thenComparingLong(Task::due)
                        .thenComparingLong(Task::number));
        if (next.isEmpty()) {
            time = end;
            return false;
        }
        tasks.remove(next.get());
        running = next.get().thread();
        running.time = next.get().start();
        time = Math.max(time, running.time);
        next.get().work().run();
        running = null;
        return true;
    }

    /** For a task: takes this much of its thread's time. */
    public void spend(Duration work) {
        running.time += work.toNanos();
        running.cpuTime += work.toNanos();
    }

    /** For a task. */
    public String threadName() {
        return running.name;
    }

    @Override
    public int cores() {
        return 2;
    }

    @Override
    public synchronized long now() {
        return running == null ? time : running.time;
    }

    @Override
    public long cpuTime() {
        return running.cpuTime;
    }

    @Override
    public void sleep(long duration) {
        running.time += duration;
    }

    @Override
    public TaskThread newThread(String name) {
        return new SimulatedThread(name);
    }
}
