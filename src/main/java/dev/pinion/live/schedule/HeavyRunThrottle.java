package dev.pinion.live.schedule;

import dev.pinion.run.CpuPriority;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;

/**
 * Keeps the worker for heavy runs out of the others' way. One of its ticks can outlast the gap between their beats, so it
 * also rests after working, and the longer the busier they are. For that worker's thread only.
 */
final class HeavyRunThrottle {
    /** Beside workers that are a third busy, this leaves heavy runs about a seventh of a core. */
    private static final double REST_FOR_WORK = 18;

    private static final long MAX_REST_NANOS = Duration.ofSeconds(1).toNanos();

    private final DoubleSupplier othersBusy;
    private long workedUntilLastRest;

    HeavyRunThrottle(DoubleSupplier othersBusy) {
        this.othersBusy = othersBusy;
    }

    void giveWay() {
        long worked = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        double rest = (worked - workedUntilLastRest) * REST_FOR_WORK * othersBusy.getAsDouble();
        workedUntilLastRest = worked;
        LockSupport.parkNanos(Math.min((long) rest, MAX_REST_NANOS));
        CpuPriority.yieldToLiveRuns();
    }
}
