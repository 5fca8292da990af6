package dev.pinion.live.schedule;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.springframework.stereotype.Component;

/** The real cores, clocks and threads of this machine. */
@Component
public final class SystemCpu implements Cpu {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private record PoolOfOne(ScheduledThreadPoolExecutor pool) implements TaskThread {
        @Override
        public void execute(Runnable task) {
            pool.execute(task);
        }

        @Override
        public Future<?> schedule(Runnable task, long delay) {
            return pool.schedule(task, delay, TimeUnit.NANOSECONDS);
        }

        @Override
        public void stop() {
            pool.shutdown();
        }
    }

    @Override
    public int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public long now() {
        return System.nanoTime();
    }

    @Override
    public long cpuTime() {
        return THREADS.getCurrentThreadCpuTime();
    }

    @Override
    public void sleep(long duration) {
        LockSupport.parkNanos(duration);
    }

    @Override
    public TaskThread newThread(String name) {
        var pool = new ScheduledThreadPoolExecutor(
                1, Thread.ofPlatform().name(name).daemon().factory(), new ThreadPoolExecutor.DiscardPolicy());
        pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        pool.setRemoveOnCancelPolicy(true);
        return new PoolOfOne(pool);
    }
}
