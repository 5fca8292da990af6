package dev.pinion.bench;

import dev.pinion.scene.SceneOptions;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** What a load test found, for people and for programs. */
public final class BenchReport {
    /** What the measured time took of the machine, and how the server stood at its end. */
    record Used(Duration serverCpu, Duration driverCpu, Percentiles lateness, int waiting, long heapBytes) {}

    private record Figure(String key, String label, double value) {
        BigDecimal rounded() {
            return new BigDecimal(BigDecimal.valueOf(value)
                    .round(new MathContext(4))
                    .stripTrailingZeros()
                    .toPlainString());
        }
    }

    private final List<Figure> figures;

    BenchReport(LoadRun test, PageCounters.Totals seen, Used used, double bareTickNanos) {
        double seconds = test.length().toNanos() / 1e9;
        double simulated = (double) seen.ticks() / SceneOptions.TICKS_PER_SECOND;
        double bareNanos = Math.max(1, seen.ticks()) * bareTickNanos;
        figures = List.of(
                new Figure("students", "Students", test.students()),
                new Figure("seconds", "Seconds measured", seconds),
                new Figure(
                        "cores",
                        "Cores, shared by server and students",
                        Runtime.getRuntime().availableProcessors()),
                new Figure("realtime_ratio", "Simulated time over real time", simulated / seen.wantedSeconds()),
                new Figure(
                        "playing_realtime_ratio",
                        "The same, leaving out waits for room",
                        simulated / (seen.wantedSeconds() - seen.waitedSeconds())),
                new Figure("waiting", "Runs waiting for room at the end", used.waiting()),
                new Figure("failures", "Sockets lost and requests refused", (double) seen.failures()),
                new Figure(
                        "tick_lateness_p50_ms",
                        "Tick lateness, median (ms)",
                        used.lateness().median()),
                new Figure(
                        "tick_lateness_p99_ms",
                        "Tick lateness, 99th percentile (ms)",
                        used.lateness().p99()),
                new Figure("inputs", "Inputs", seen.latency().count()),
                new Figure(
                        "input_to_frame_p50_ms",
                        "Input to frame, median (ms)",
                        seen.latency().median()),
                new Figure(
                        "input_to_frame_p95_ms",
                        "Input to frame, 95th percentile (ms)",
                        seen.latency().p95()),
                new Figure(
                        "input_to_frame_p99_ms",
                        "Input to frame, 99th percentile (ms)",
                        seen.latency().p99()),
                new Figure(
                        "server_cpu_cores",
                        "Server CPU (cores)",
                        used.serverCpu().toNanos() / 1e9 / seconds),
                new Figure(
                        "driver_cpu_cores",
                        "Students' process CPU (cores)",
                        used.driverCpu().toNanos() / 1e9 / seconds),
                new Figure("bare_tick_us", "Bare substeps of a tick (µs)", bareTickNanos / 1e3),
                new Figure(
                        "cpu_over_bare_steps",
                        "Server CPU over bare steps",
                        used.serverCpu().toNanos() / bareNanos),
                new Figure(
                        "heap_kb_per_student",
                        "Heap for a student's run and socket (KB)",
                        used.heapBytes() / 1e3 / test.students()),
                new Figure(
                        "kb_per_second_per_student",
                        "Traffic to a student (KB/s)",
                        seen.bytes() / 1e3 / seconds / test.students()));
    }

    /** A table, and then the same as one line of JSON. */
    public void print(PrintWriter out) {
        var json = new LinkedHashMap<String, BigDecimal>();
        for (Figure figure : figures) {
            out.printf("%-44s %s%n", figure.label(), figure.rounded());
            json.put(figure.key(), figure.rounded());
        }
        out.println(JsonMapper.shared().writeValueAsString(json));
    }
}
