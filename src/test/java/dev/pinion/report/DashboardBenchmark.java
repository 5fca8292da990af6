package dev.pinion.report;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Times the reading behind each dashboard in a small and a large {@link MadeUpSchool}, and samples its {@link PeakHeap}.
 * The schools take turns, so that both meet the same compiled code and the same load on the machine.
 *
 * <p>The arguments are the two numbers of students, 2,000 and 20,000 by default, and a pattern for the names of the readings
 * to take. The schools are in {@code target/dashboard-benchmark}, and need 2.5 GB while they are written.
 */
public final class DashboardBenchmark {
    private static final int WARM_UPS = 3;
    private static final int ROUNDS = 5;
    private static final int HEAP_SAMPLES = 8;

    /** A quick reading is repeated for this long, so that it bears its share of the garbage collections. */
    private static final Duration LEAST_TURN = Duration.ofMillis(300);

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Cost(double millis, double allocatedMegabytes) {}

    /** One dashboard in one school. */
    private static final class Reading {
        private final MadeUpSchool school;
        private final Supplier<?> page;
        private final List<Cost> turns = new ArrayList<>();
        private double uncachedMillis;

        Reading(MadeUpSchool school, String name) {
            this.school = school;
            page = requireNonNull(school.readings().get(name));
        }

        void takeTurn() {
            long end = System.nanoTime() + LEAST_TURN.toNanos();
            long nanos = 0;
            long bytes = 0;
            int count = 0;
            do {
                school.changeNewestVisits();
                long allocated = THREADS.getCurrentThreadAllocatedBytes();
                long start = System.nanoTime();
                requireNonNull(page.get());
                nanos += System.nanoTime() - start;
                bytes += THREADS.getCurrentThreadAllocatedBytes() - allocated;
                count++;
            } while (System.nanoTime() - end < 0);
            turns.add(new Cost(nanos / 1e6 / count, bytes / 1e6 / count));
        }

        Cost median() {
            return new Cost(
                    Median.of(turns.stream().skip(WARM_UPS).mapToDouble(Cost::millis)),
                    Median.of(turns.stream().skip(WARM_UPS).mapToDouble(Cost::allocatedMegabytes)));
        }

        void takeUncached() {
            school.changeEveryRange();
            long start = System.nanoTime();
            requireNonNull(page.get());
            uncachedMillis = (System.nanoTime() - start) / 1e6;
        }

        /** With nothing cached, and in a run of its own, because sampling stops the reading. */
        double peakMegabytes() {
            school.changeEveryRange();
            return PeakHeap.during(page, Duration.ofNanos((long) (uncachedMillis * 1e6 / HEAP_SAMPLES))) / 1e6;
        }
    }

    private DashboardBenchmark() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        int few = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 2000;
        int many = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10 * few;
        Pattern names = Pattern.compile(arguments.length > 2 ? arguments[2] : "");
        try (var small = school(few);
                var large = school(many)) {
            System.out.printf(
                    "The heap's limit is %d MiB. With both schools open, %.0f MB of it is live.%n%n",
                    Runtime.getRuntime().maxMemory() >> 20, PeakHeap.live() / 1e6);
            System.out.printf(
                    "%-40s %22s %22s %13s %13s%n",
                    "Small, large and their ratio", "median ms", "uncached ms", "allocated MB", "peak heap MB");
            small.readings().keySet().stream()
                    .filter(names.asPredicate())
                    .forEach(name -> compare(name, new Reading(small, name), new Reading(large, name)));
        }
    }

    private static MadeUpSchool school(int students) throws IOException, SQLException {
        var school = new MadeUpSchool(Path.of("target", "dashboard-benchmark", String.valueOf(students)), students);
        System.out.printf("%,d students: %s%n", students, school.rowCounts());
        return school;
    }

    private static void compare(String name, Reading small, Reading large) {
        for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
            small.takeTurn();
            large.takeTurn();
        }
        small.takeUncached();
        large.takeUncached();
        System.out.printf(
                "%-40s %s %s %6.0f %6.0f %6.0f %6.0f%n",
                name,
                times(small.median().millis(), large.median().millis()),
                times(small.uncachedMillis, large.uncachedMillis),
                small.median().allocatedMegabytes(),
                large.median().allocatedMegabytes(),
                small.peakMegabytes(),
                large.peakMegabytes());
    }

    private static String times(double small, double large) {
        return "%8.1f %7.1f %5.1f".formatted(small, large, large / small);
    }
}
