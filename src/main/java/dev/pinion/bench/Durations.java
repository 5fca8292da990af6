package dev.pinion.bench;

import java.util.ArrayList;
import java.util.List;

/** Collects durations from any thread. */
final class Durations {
    private final List<Long> nanos = new ArrayList<>();

    synchronized void add(long duration) {
        nanos.add(duration);
    }

    synchronized void clear() {
        nanos.clear();
    }

    synchronized Percentiles spread() {
        nanos.sort(null);
        return new Percentiles(nanos.size(), millisAt(0.5), millisAt(0.95), millisAt(0.99));
    }

    private double millisAt(double rank) {
        return nanos.isEmpty() ? 0 : nanos.get((int) Math.ceil(rank * nanos.size()) - 1) / 1e6;
    }
}
