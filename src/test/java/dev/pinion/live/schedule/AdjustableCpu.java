package dev.pinion.live.schedule;

import java.util.concurrent.Future;
import org.springframework.context.annotation.Primary;
import org.springframework.stereotype.Component;

/**
 * The real processor with a clock that a test can speed up, so that a long run need not be watched in real time. A server
 * in this JVM finds it by scanning, and uses it in place of the system's.
 */
@Component
@Primary
public final class AdjustableCpu implements Cpu {
    private final Cpu system = new SystemCpu();
    private long realAtChange = system.now();
    private long shownAtChange = realAtChange;
    private volatile int speed = 1;

    public synchronized void setSpeed(int times) {
        shownAtChange = now();
        realAtChange = system.now();
        speed = times;
    }

    @Override
    public int cores() {
        return system.cores();
    }

    @Override
    public synchronized long now() {
        return shownAtChange + (system.now() - realAtChange) * speed;
    }

    @Override
    public long cpuTime() {
        return system.cpuTime();
    }

    @Override
    public void sleep(long duration) {
        system.sleep(duration / speed);
    }

    @Override
    public TaskThread newThread(String name) {
        TaskThread thread = system.newThread(name);
        return new TaskThread() {
            @Override
            public void execute(Runnable task) {
                thread.execute(task);
            }

            @Override
            public Future<?> schedule(Runnable task, long delay) {
                return thread.schedule(task, delay / speed);
            }

            @Override
            public void stop() {
                thread.stop();
            }
        };
    }
}
