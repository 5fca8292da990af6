package dev.pinion.bench;

/** What the students' pages saw between two moments. Any thread may add to it. */
final class PageCounters {
    /**
     * The totals over all students.
     *
     * @param wantedSeconds for how long their scenes should have been playing, waits for room included
     * @param waitedSeconds how long those waits were
     * @param bytes from the server, with WebSocket headers and without those of TCP
     * @param failures sockets that closed, and requests that were refused
     */
    record Totals(
            long ticks, double wantedSeconds, double waitedSeconds, long bytes, long failures, Percentiles latency) {}

    private final Durations latencies = new Durations();
    private long ticks;
    private long wantedNanos;
    private long waitedNanos;
    private long bytes;
    private long failures;

    synchronized void played(int moreTicks, long nanos) {
        ticks += moreTicks;
        wantedNanos += nanos;
    }

    synchronized void waited(long nanos) {
        waitedNanos += nanos;
    }

    synchronized void received(int payload) {
        bytes += payload + (payload < 126 ? 2 : 4);
    }

    synchronized void failed() {
        failures++;
    }

    void answered(long nanos) {
        latencies.add(nanos);
    }

    synchronized Totals totals() {
        return new Totals(ticks, wantedNanos / 1e9, waitedNanos / 1e9, bytes, failures, latencies.spread());
    }
}
