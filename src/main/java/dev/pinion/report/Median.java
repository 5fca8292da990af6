package dev.pinion.report;

import java.time.Duration;
import java.util.Collection;
import java.util.stream.DoubleStream;

/** The middle of some numbers: halfway between the middle two of an even count, and zero of none. */
final class Median {
    private Median() {}

    static double of(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    static Duration time(Collection<Duration> times) {
        return Duration.ofMillis(Math.round(of(times.stream().mapToDouble(Duration::toMillis))));
    }
}
