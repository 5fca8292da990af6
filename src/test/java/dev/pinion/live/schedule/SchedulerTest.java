package dev.pinion.live.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.live.socket.ScriptedPage;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final Scheduler scheduler = new Scheduler(0);

    /** Spends so much processor time on each beat, and notes where. */
    private final class Spinner implements RunExecutor.Player {
        final RunExecutor executor = scheduler.newStrand();
        volatile long nanos;
        volatile String thread = "";

        Spinner(Duration eachBeat) {
            nanos = eachBeat.toNanos();
            executor.execute(() -> executor.play(this));
        }

        @Override
        public void beat(int ticksForAFrame) {
            thread = Thread.currentThread().getName();
            spend(nanos);
        }

        @Override
        public void seated() {}
    }

    @AfterEach
    void stop() {
        scheduler.stop();
    }

    @Test
    void aHeavyRunIsMovedAwayFromTheOthersAndBackOnceItIsLight() {
        var light = new Spinner(Duration.ZERO);
        var heavy = new Spinner(Duration.ofMillis(10));

        ScriptedPage.until(() -> heavy.thread.equals("live-heavy") && !light.thread.isEmpty());
        assertThat(light.thread).matches("live-\\d+");

        heavy.nanos = 0;
        ScriptedPage.until(() -> heavy.thread.matches("live-\\d+"));
    }

    @Test
    void aFloodOfCostlyTasksMovesAwayAndKeepsItsOrder() {
        RunExecutor executor = scheduler.newStrand();
        var done = new CopyOnWriteArrayList<Integer>();
        var threads = new CopyOnWriteArrayList<String>();

        IntStream.range(0, 40)
                .forEach(task -> executor.execute(() -> {
                    spend(Duration.ofMillis(25).toNanos() / (task + 1));
                    threads.add(Thread.currentThread().getName());
                    done.add(task);
                }));

        ScriptedPage.until(() -> done.size() == 40);
        assertThat(done).isSorted();
        assertThat(threads.getFirst()).matches("live-\\d+");
        assertThat(threads.subList(1, 40)).containsOnly("live-heavy");
    }

    @Test
    void withoutASetCapacityRunsWaitOnceTheWorkersAreFull() {
        // At a millisecond each, a worker has time for 16 in a beat, and is offered 40.
        int offered = 40 * Runtime.getRuntime().availableProcessors();
        List<Spinner> runs = Stream.generate(() -> new Spinner(Duration.ofMillis(1)))
                .limit(offered)
                .toList();

        ScriptedPage.until(() -> scheduler.busy() > 0.6);

        assertThat(scheduler.waiting()).isPositive();
        assertThat(runs).anyMatch(run -> run.thread.isEmpty());
    }

    @Test
    void aRushOfCheapRunsIsAllLetIn() {
        int offered = 100 * Runtime.getRuntime().availableProcessors();
        List<Spinner> runs =
                Stream.generate(() -> new Spinner(Duration.ZERO)).limit(offered).toList();

        ScriptedPage.until(() -> runs.stream().noneMatch(run -> run.thread.isEmpty()));

        assertThat(scheduler.playing()).isEqualTo(offered);
    }

    private static void spend(long nanos) {
        var threads = ManagementFactory.getThreadMXBean();
        long until = threads.getCurrentThreadCpuTime() + nanos;
        while (threads.getCurrentThreadCpuTime() < until) {
            Thread.onSpinWait();
        }
    }
}
