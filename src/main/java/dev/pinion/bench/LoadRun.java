package dev.pinion.bench;

import dev.pinion.app.StartupException;
import dev.pinion.catalog.Place;
import dev.pinion.live.Load;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Measures a site under a number of students, who are spread evenly over the course's scenes.
 *
 * @param warmUp played before the measuring begins, for the compiler's sake
 * @param trouble adds {@link Trouble}, whose own pages are left out of the figures
 */
public record LoadRun(int students, Duration warmUp, Duration length, boolean trouble) {
    /** Tells {@code progress} of each stage as it begins. */
    public Figures run(Consumer<String> progress) throws IOException, StartupException, InterruptedException {
        progress.accept("Starting a server on scratch data.");
        try (var site = new ScratchSite()) {
            progress.accept("Signing up " + students + " students.");
            List<Place> scenes = site.scenes();
            List<ScratchSite.Seat> seats = IntStream.range(0, students)
                    .parallel()
                    .mapToObj(number -> site.seat(number, scenes.get(number % scenes.size())))
                    .toList();
            var routines = new ArrayList<>(
                    seats.stream().map(ScratchSite.Seat::routine).toList());
            double bareTick = BareSteps.nanosForATick(seats.stream()
                    .limit(scenes.size())
                    .map(ScratchSite.Seat::work)
                    .toList());
            if (trouble) {
                routines.addAll(0, Trouble.nuisances(site, students));
                Trouble.keepChecking(site);
            }
            progress.accept("Playing %d scenes: %d s to warm up, then %d s measured."
                    .formatted(Math.min(students, scenes.size()), warmUp.toSeconds(), length.toSeconds()));
            return measure(site, routines, bareTick);
        }
    }

    private Figures measure(ScratchSite site, List<Routine> routines, double bareTickNanos)
            throws IOException, InterruptedException {
        Load load = site.service(Load.class);
        var lateness = new Durations();
        load.onBeat(lateness::add);
        long idleHeap = liveHeap();
        try (var driver = new DriverProcess(new Driver.Plan(site.address(), routines))) {
            var unusedWhileArriving = driver.totals();
            Thread.sleep(warmUp);
            var unusedWhileWarming = driver.totals();
            lateness.clear();
            Duration serverBefore = ownCpu();
            Duration driverBefore = driver.cpu();
            Thread.sleep(length);
            Tally.Totals seen = driver.totals();
            var server = new Figures.Server(
                    ownCpu().minus(serverBefore), lateness.spread(), load.now().waiting(), bareTickNanos);
            Duration driverCpu = driver.cpu().minus(driverBefore);
            return new Figures(this, seen, server, driverCpu, liveHeap() - idleHeap);
        }
    }

    static long liveHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static Duration ownCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
