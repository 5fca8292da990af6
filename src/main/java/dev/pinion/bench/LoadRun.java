package dev.pinion.bench;

import dev.pinion.app.StartupException;
import dev.pinion.live.play.ServerLoad;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Measures a site under a number of students, who are spread evenly over the course's scenes.
 *
 * @param warmUp played before the measuring begins, for the compiler's sake
 * @param trouble adds {@link MisbehavingClients}, whose own pages are left out of the figures
 */
public record LoadRun(int students, Duration warmUp, Duration length, boolean trouble) {
    /** Tells {@code progress} of each stage as it begins. */
    public BenchReport run(Consumer<String> progress) throws IOException, StartupException, InterruptedException {
        progress.accept("Starting a server on scratch data.");
        try (var site = new ScratchSite()) {
            progress.accept("Signing up " + students + " students.");
            var scenes = new ArrayList<>(site.scenes());
            // So that a few students are not all in the first lesson.
            Collections.shuffle(scenes, new Random(1));
            List<ScratchSite.SignedInStudent> enrolled = IntStream.range(0, students)
                    .parallel()
                    .mapToObj(number -> site.enrol(number, scenes.get(number % scenes.size())))
                    .toList();
            var plans = new ArrayList<>(
                    enrolled.stream().map(ScratchSite.SignedInStudent::plan).toList());
            List<SimulatedScenePlay> rounds = enrolled.stream()
                    .limit(scenes.size())
                    .map(ScratchSite.SignedInStudent::work)
                    .toList();
            if (trouble) {
                plans.addAll(0, MisbehavingClients.nuisances(site, students));
            }
            progress.accept("Playing %d scenes: %d s to warm up, then %d s measured."
                    .formatted(Math.min(students, scenes.size()), warmUp.toSeconds(), length.toSeconds()));
            return measure(site, plans, rounds);
        }
    }

    private BenchReport measure(ScratchSite site, List<PagePlan> plans, List<SimulatedScenePlay> rounds)
            throws IOException, InterruptedException {
        ServerLoad load = site.service(ServerLoad.class);
        var lateness = new Durations();
        load.onCycle(lateness::add);
        long idleHeap = liveHeap();
        PageCounters.Totals seen;
        BenchReport.Used used;
        Runnable stopChecking = trouble ? MisbehavingClients.keepChecking(site) : () -> {};
        try (var driver = new DriverProcess(new Driver.Plan(site.address(), plans))) {
            var unusedWhileArriving = driver.totals();
            Thread.sleep(warmUp);
            var unusedWhileWarming = driver.totals();
            lateness.clear();
            Duration serverBefore = ownCpu();
            Duration driverBefore = driver.cpu();
            Thread.sleep(length);
            seen = driver.totals();
            used = new BenchReport.Used(
                    ownCpu().minus(serverBefore),
                    driver.cpu().minus(driverBefore),
                    lateness.spread(),
                    load.now().waiting(),
                    liveHeap() - idleHeap);
        } finally {
            stopChecking.run();
        }
        // Last, when the engine's code is fully compiled and has the machine to itself.
        return new BenchReport(this, seen, used, BareSteps.nanosForATick(rounds));
    }

    static long liveHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static Duration ownCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
