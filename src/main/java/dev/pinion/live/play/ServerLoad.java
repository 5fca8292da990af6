package dev.pinion.live.play;

import com.sun.management.OperatingSystemMXBean;
import dev.pinion.live.schedule.Scheduler;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.lang.management.ManagementFactory;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.springframework.stereotype.Component;

/** How hard this node is working, for the admin's dashboard, Prometheus and the load test. It holds nothing personal. */
@Component
public class ServerLoad implements MeterBinder {
    private static final Duration INTERVAL = Duration.ofSeconds(10);
    private static final long KEPT = Duration.ofHours(1).dividedBy(INTERVAL);

    /**
     * One moment's load.
     *
     * @param open runs, whether or not they are playing
     * @param waiting runs that would play if there were room
     * @param busy the share of the workers' time that playing takes, from 0 to 1
     * @param cpu the share of all cores that the process used in the latest interval, from 0 to 1
     */
    public record Sample(Instant at, int open, int playing, int waiting, double busy, double cpu, long heapBytes) {}

    private final LiveRuns runs;
    private final Scheduler scheduler;
    private final Clock clock;
    private final Deque<Sample> samples = new ArrayDeque<>();
    private volatile double cpu;

    ServerLoad(LiveRuns runs, Scheduler scheduler, Clock clock) {
        this.runs = runs;
        this.scheduler = scheduler;
        this.clock = clock;
        sample();
    }

    public final Sample now() {
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        return new Sample(
                clock.instant(), runs.count(), scheduler.playing(), scheduler.waiting(), scheduler.busy(), cpu, heap);
    }

    /** One for every ten seconds of the last hour, oldest first. */
    public synchronized List<Sample> recent() {
        return List.copyOf(samples);
    }

    /** Tells the listener, on a worker, how many nanoseconds after it was due each cycle's last run was stepped. */
    public void onCycle(LongConsumer lateness) {
        scheduler.onCycle(lateness);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("pinion.runs.open", runs::count).register(registry);
        Gauge.builder("pinion.runs.playing", scheduler::playing).register(registry);
        Gauge.builder("pinion.runs.waiting", scheduler::waiting).register(registry);
        Gauge.builder("pinion.workers.busy", scheduler::busy).register(registry);
        Timer lateness = Timer.builder("pinion.tick.lateness")
                .serviceLevelObjectives(Duration.ofMillis(17), Duration.ofMillis(50), Duration.ofMillis(100))
                .register(registry);
        onCycle(nanos -> lateness.record(nanos, TimeUnit.NANOSECONDS));
    }

    private synchronized void sample() {
        var unused = scheduler.after(INTERVAL, this::sample);
        double share =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuLoad();
        // Negative or NaN where the system cannot say.
        cpu = share > 0 ? share : 0;
        samples.addLast(now());
        if (samples.size() > KEPT) {
            samples.removeFirst();
        }
    }
}
