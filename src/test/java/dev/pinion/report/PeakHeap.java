package dev.pinion.report;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Samples the live heap of the whole JVM: what a full collection leaves. The heap in use would say only how long the
 * collector chose to wait. A spike between two samples is missed.
 */
final class PeakHeap {
    private PeakHeap() {}

    /** The most of the samples, in bytes. The last is taken after the work, with its result still held. */
    static long during(Supplier<?> work, Duration betweenSamples) {
        CompletableFuture<?> result =
                CompletableFuture.supplyAsync(work, task -> Thread.ofPlatform().start(task));
        long peak = 0;
        do {
            LockSupport.parkNanos(betweenSamples.toNanos());
            peak = Math.max(peak, live());
        } while (!result.isDone());
        Object held = result.join();
        try {
            return Math.max(peak, live());
        } finally {
            Reference.reachabilityFence(held);
        }
    }

    static long live() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getCollectionUsage)
                .mapToLong(usage -> usage.getUsed())
                .sum();
    }
}
