package dev.pinion.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.PinionProcess;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** That the load test works and reports what it did. How fast it was is no business of a test. */
class BenchIT {
    @Test
    void endsWithItsFiguresAsOneLineOfJson(@TempDir Path directory) throws InterruptedException {
        var bench =
                new PinionProcess(directory, List.of("bench", "--students", "4", "--seconds", "4", "--warm-up", "0"));

        assertThat(bench.exitStatus()).as(bench.output()).isZero();
        JsonNode figures =
                JsonMapper.shared().readTree(bench.output().lines().toList().getLast());
        assertThat(figures.path("students").intValue()).isEqualTo(4);
        assertThat(figures.path("failures").intValue()).isZero();
        assertThat(List.of(
                        "realtime_ratio", "input_to_frame_p95_ms", "cpu_over_bare_steps", "kb_per_second_per_student"))
                .allSatisfy(key -> assertThat(figures.path(key).doubleValue()).isPositive());
        assertThat(directory).isEmptyDirectory();
    }
}
