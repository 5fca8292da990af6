package dev.pinion.live.schedule;

import java.util.concurrent.Executor;
import java.util.concurrent.Future;

/** The cores, clocks and threads that the {@link Scheduler} works with. Times are in nanoseconds. */
public interface Cpu {
    /** A thread that does its tasks one at a time. After {@link #stop} it drops new ones. */
    interface TaskThread extends Executor {
        Future<?> schedule(Runnable task, long delay);

        void stop();
    }

    int cores();

    long now();

    /** The processor time that the calling thread has used. */
    long cpuTime();

    void sleep(long duration);

    TaskThread newThread(String name);
}
