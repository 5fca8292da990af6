package dev.pinion.run;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets replays, trials and checks work in the gaps between the cycles of live runs. Java's thread priorities do nothing
 * on Linux, so they have to step aside by themselves. It is static because a process has only one set of cores.
 */
public final class CpuPriority {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final long NAP_NANOS = 1_000_000;

    /** So that work still creeps on if the cycles leave no gap. */
    private static final int MAX_NAPS = 15;

    private static final AtomicInteger URGENT_THREADS = new AtomicInteger();

    private static final ThreadLocal<Runnable> IN_LONG_TICK =
            ThreadLocal.withInitial(() -> CpuPriority::yieldToLiveRuns);

    private CpuPriority() {}

    /** Runs work during which a long tick pauses in this way, in place of {@link #yieldToLiveRuns}. */
    public static void pausingWith(Runnable pause, Runnable work) {
        Runnable usual = IN_LONG_TICK.get();
        IN_LONG_TICK.set(pause);
        try {
            work.run();
        } finally {
            IN_LONG_TICK.set(usual);
        }
    }

    /** A world calls this every few milliseconds within a long tick. */
    public static void pauseLongTick() {
        IN_LONG_TICK.get().run();
    }

    /** Runs work that a student is watching. */
    public static void runUrgent(Runnable urgent) {
        URGENT_THREADS.incrementAndGet();
        try {
            urgent.run();
        } finally {
            URGENT_THREADS.decrementAndGet();
        }
    }

    /** Waits while urgent work has half the cores. Call it before each tick that can wait. */
    public static void yieldToLiveRuns() {
        for (int naps = 0; naps < MAX_NAPS && 2 * URGENT_THREADS.get() >= CORES; naps++) {
            LockSupport.parkNanos(NAP_NANOS);
        }
    }
}
