package dev.pinion.live.schedule;

import dev.pinion.run.CpuPriority;
import java.time.Duration;
import java.util.function.DoubleSupplier;

/**
 * Keeps the worker for heavy runs out of the others' way. One of its ticks can outlast the gap between their cycles, so it
 * also rests after working, and the longer the busier they are. For that worker's thread only.
 */
final class HeavyRunThrottle {
    /** Beside workers that are a third busy, this leaves heavy runs about a seventh of a core. */
    private static final double REST_FOR_WORK = 18;

    private static final long MAX_REST_NANOS = Duration.ofSeconds(1).toNanos();

    private final Cpu cpu;
    private final DoubleSupplier othersBusy;
    private long workedUntilLastRest;

    HeavyRunThrottle(Cpu cpu, DoubleSupplier othersBusy) {
        this.cpu = cpu;
        this.othersBusy = othersBusy;
    }

    void yieldToOthers() {
        long worked = cpu.cpuTime();
        double rest = (worked - workedUntilLastRest) * REST_FOR_WORK * othersBusy.getAsDouble();
        workedUntilLastRest = worked;
        cpu.sleep(Math.min((long) rest, MAX_REST_NANOS));
        CpuPriority.yieldToLiveRuns();
    }
}
