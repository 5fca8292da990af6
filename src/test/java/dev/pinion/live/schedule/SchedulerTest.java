package dev.pinion.live.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.run.CpuPriority;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final SimulatedCpu cpu = new SimulatedCpu();
    private final Scheduler scheduler = new Scheduler(cpu, 0);

    /** Spends so much processor time on each cycle, and notes where. */
    private final class Run implements RunExecutor.Player {
        final RunExecutor executor = scheduler.newExecutor();
        Duration cost;
        String thread = "";
        int cycles;
        int idleCycles;
        int skipped;
        long lastCycleAt;
        long longestWait;

        Run(Duration cost) {
            this.cost = cost;
            executor.execute(() -> executor.play(this));
        }

        @Override
        public int cycle(int ticksPerFrame) {
            thread = cpu.threadName();
            longestWait = Math.max(longestWait, cpu.now() - lastCycleAt);
            lastCycleAt = cpu.now();
            cycles++;
            cpu.spend(cost);
            return idleCycles;
        }

        @Override
        public void skipped(int count) {
            skipped += count;
        }

        @Override
        public void admitted() {}
    }

    @Test
    void aHeavyRunIsMovedAwayFromTheOthersAndBackOnceItIsLight() {
        var light = new Run(Duration.ZERO);
        var heavy = new Run(Duration.ofMillis(10));

        cpu.letPass(SECOND);
        assertThat(heavy.thread).isEqualTo("live-heavy");
        assertThat(light.thread).matches("live-\\d+");
        assertThat(light.cycles).isEqualTo(60);

        heavy.cost = Duration.ZERO;
        cpu.letPass(SECOND.multipliedBy(2));
        assertThat(heavy.thread).matches("live-\\d+");
    }

    @Test
    void theOthersKeepEveryCycleThroughOtherRunsLongTicks() {
        List<Run> bystanders =
                Stream.generate(() -> new Run(Duration.ZERO)).limit(4).toList();
        cpu.letPass(SECOND);
        var ticksDone = new ArrayList<RunExecutor>();

        // More on each worker than it would serve one within another.
        Stream.generate(scheduler::newExecutor)
                .limit(24)
                .forEach(hog -> hog.execute(() -> {
                    for (int piece = 0; piece < 100; piece++) {
                        cpu.spend(Duration.ofMillis(5));
                        CpuPriority.pauseLongTick();
                    }
                    ticksDone.add(hog);
                }));
        cpu.letPass(SECOND.multipliedBy(10));

        assertThat(ticksDone).hasSize(24).doesNotHaveDuplicates();
        assertThat(bystanders).allSatisfy(run -> {
            assertThat(run.cycles).isEqualTo(11 * 60);
            assertThat(run.longestWait).isLessThan(Duration.ofMillis(30).toNanos());
            assertThat(run.thread).matches("live-\\d+");
        });
    }

    @Test
    void aHeavyRunPlaysOnBesideAFloodOfLongTicks() {
        var heavy = new Run(Duration.ofMillis(4));
        cpu.letPass(SECOND);
        RunExecutor hog = scheduler.newExecutor();
        var done = new ArrayList<Integer>();

        IntStream.range(0, 20)
                .forEach(request -> hog.execute(() -> {
                    for (int piece = 0; piece < 80; piece++) {
                        cpu.spend(Duration.ofMillis(5));
                        CpuPriority.pauseLongTick();
                    }
                    done.add(request);
                }));
        cpu.letPass(SECOND.multipliedBy(20));

        assertThat(heavy.thread).isEqualTo("live-heavy");
        assertThat(heavy.longestWait).isLessThan(Duration.ofMillis(50).toNanos());
        assertThat(done).hasSize(20).isSorted();
    }

    @Test
    void anErrorStopsNeitherTheWorkerNorTheRunsLaterTasks() {
        List<Run> runs = Stream.generate(() -> new Run(Duration.ZERO)).limit(4).toList();
        cpu.letPass(SECOND);
        var later = new ArrayList<String>();

        runs.getFirst().executor.execute(() -> {
            throw new StackOverflowError("in a test");
        });
        runs.getFirst().executor.execute(() -> later.add("done"));
        cpu.letPass(SECOND);

        assertThat(later).containsExactly("done");
        assertThat(runs).allMatch(run -> run.cycles == 120);
    }

    @Test
    void aWorkerIsStuckOnlyWhileItGoesTenSecondsWithoutAPause() {
        var seen = new ArrayList<List<String>>();
        scheduler.newExecutor().execute(() -> {
            for (int seconds : List.of(9, 9, 11)) {
                cpu.spend(SECOND.multipliedBy(seconds));
                seen.add(scheduler.stuckWorkers());
                CpuPriority.pauseLongTick();
            }
        });
        cpu.letPass(Duration.ofMinutes(1));

        assertThat(seen).containsExactly(List.of(), List.of(), List.of("live-1"));
        assertThat(scheduler.stuckWorkers()).isEmpty();
    }

    @Test
    void aRunThatIsNotPlayingIsAnsweredWithinAnothersLongTick() {
        RunExecutor hog = scheduler.newExecutor();
        var unused = scheduler.newExecutor();
        RunExecutor onTheSameWorker = scheduler.newExecutor();
        var events = new ArrayList<String>();

        hog.execute(() -> {
            onTheSameWorker.execute(() -> events.add("answered on " + cpu.threadName()));
            hog.execute(() -> events.add("its own next task"));
            CpuPriority.pauseLongTick();
            events.add("tick ended on " + cpu.threadName());
        });
        cpu.letPass(SECOND);

        assertThat(events).containsExactly("answered on live-1", "tick ended on live-1", "its own next task");
    }

    @Test
    void aFloodOfCostlyTasksMovesAwayAndKeepsItsOrder() {
        RunExecutor executor = scheduler.newExecutor();
        var done = new ArrayList<Integer>();
        var threads = new ArrayList<String>();

        IntStream.range(0, 40)
                .forEach(task -> executor.execute(() -> {
                    cpu.spend(Duration.ofMillis(25).dividedBy(task + 1));
                    threads.add(cpu.threadName());
                    done.add(task);
                }));
        cpu.letPass(SECOND);

        assertThat(done).hasSize(40).isSorted();
        assertThat(threads.getFirst()).matches("live-\\d+");
        assertThat(threads.subList(1, 40)).containsOnly("live-heavy");
    }

    @Test
    void withoutASetCapacityRunsWaitOnceTheWorkersAreFull() {
        // At a millisecond each, 70% of a cycle has room for 11.7 on each of the two workers.
        List<Run> runs =
                Stream.generate(() -> new Run(Duration.ofMillis(1))).limit(80).toList();

        cpu.letPass(SECOND.multipliedBy(5));

        assertThat(scheduler.playing()).isEqualTo(23);
        assertThat(scheduler.waiting()).isEqualTo(57);
        assertThat(runs).filteredOn(run -> run.cycles == 0).hasSize(57);
    }

    @Test
    void aTaskFindsThatTheCyclesWhichItsRunSkippedHaveBeenCounted() {
        var run = new Run(Duration.ZERO);
        run.idleCycles = 24;
        cpu.letPass(SECOND);
        assertThat(run.cycles).isEqualTo(3);
        var seen = new ArrayList<Integer>();

        run.executor.execute(() -> seen.add(run.cycles + run.skipped));
        cpu.letPass(SECOND);

        assertThat(seen).containsExactly(60);
    }

    @Test
    void timeThatGoesOnTasksLeavesLessRoomForRuns() {
        var unused = List.of(new Run(Duration.ZERO), new Run(Duration.ZERO));
        List<RunExecutor> paused =
                Stream.generate(scheduler::newExecutor).limit(20).toList();

        for (int cycle = 0; cycle < 300; cycle++) {
            paused.forEach(run -> run.execute(() -> cpu.spend(Duration.ofMillis(1))));
            cpu.letPass(SECOND.dividedBy(60));
        }

        assertThat(scheduler.busy()).isCloseTo(0.6, within(0.01));
    }

    @Test
    void aRushOfCheapRunsIsAllLetIn() {
        List<Run> runs =
                Stream.generate(() -> new Run(Duration.ZERO)).limit(200).toList();

        cpu.letPass(SECOND);

        assertThat(scheduler.playing()).isEqualTo(200);
        assertThat(runs).allMatch(run -> run.cycles > 0);
    }
}
