package dev.pinion.physics;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.pinion.run.CpuPriority;
import dev.pinion.run.Lab;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkBoundTest {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private static final Scene TYPED_CURVE = Lab.scene("""
            controls:
              across: {arguments: [s], value: 8 * s}
              up: {arguments: [s], value: "1"}
            parts:
              line: {type: curve, x: across(s), y: up(s), segments: 5000}
              plank: {type: box, at: [4, 1.2], size: [7.5, 0.2]}
            """);

    @Test
    void aTangleThatAStudentTypesEndsItsRunInLittleMemory() {
        long before = THREADS.getCurrentThreadAllocatedBytes();

        var run = new Simulation(
                TYPED_CURVE,
                0,
                Map.of("across", Setting.of("4 + 4 * sin(8191 * s)"), "up", Setting.of("5 + 2 * cos(6007 * s)")));

        assertThat(run.fault().orElseThrow().message()).contains("too much work");
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(50_000_000);
    }

    @Test
    void aPlankAlongTheWholeOfTheFinestCurveComesToRestOnIt() {
        var lab = new Lab(new Simulation(TYPED_CURVE, 0, Map.of())).run(0.25);

        assertThat(lab.get("plank.y")).isBetween(1.099, 1.101);
    }

    @Test
    void bodiesThatAllStartInOnePlaceEndTheRunInLittleMemory() {
        Scene scene = Lab.scene("parts:\n" + balls(300, "at: [4, 2]"));
        long before = THREADS.getCurrentThreadAllocatedBytes();

        assertThat(new Simulation(scene, 0, Map.of()).fault().orElseThrow().message())
                .contains("20,000 pairs");
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(50_000_000);
    }

    @Test
    void aHugeFormulaOnAFineCurveIsStoppedAndPausesOnTheWay() {
        String doubling = IntStream.range(1, 12)
                .mapToObj(i -> "  f%d(u): f%d(u) + f%2$d(u)\n".formatted(i, i - 1))
                .collect(Collectors.joining("", "define:\n  f0(u): u\n", ""));
        Scene scene = Lab.scene(doubling + "parts: {line: {type: curve, x: s, y: f11(s) / 4096, segments: 5000}}");
        var pauses = new AtomicInteger();

        CpuPriority.pausingWith(
                pauses::incrementAndGet,
                () -> assertThat(new Simulation(scene, 0, Map.of())
                                .fault()
                                .orElseThrow()
                                .message())
                        .contains("too much work"));

        assertThat(pauses).hasValueBetween(100, 200);
    }

    @Test
    void aRunThatComesToTheBoundEndsAtTheSameTickAndInTheSameStateEachTime() {
        // All arrive at one point in the third tick.
        Scene scene = Lab.scene("gravity: [0, 0]\nsubsteps: 1\ncontinuous: false\nparts:\n"
                + IntStream.range(0, 250)
                        .mapToObj(i -> "  b%d: {type: circle, radius: 0.1, at: [%d, 0], velocity: [%d, 0]}\n"
                                .formatted(i, 3 * i, -60 * i))
                        .collect(Collectors.joining()));

        var ends = IntStream.range(0, 2)
                .mapToObj(time -> {
                    var run = new Simulation(scene, 0, Map.of());
                    IntStream.range(0, 10).forEach(tick -> run.advance());
                    return run.tick() + " " + run.hash() + " "
                            + run.fault().orElseThrow().message();
                })
                .distinct();

        assertThat(ends).singleElement().asString().doesNotStartWith("0 ").contains("20,000 pairs");
    }

    private static String balls(int count, String fields) {
        return IntStream.range(0, count)
                .mapToObj(i -> "  b%d: {type: circle, radius: 0.1, %s}\n".formatted(i, fields))
                .collect(Collectors.joining());
    }
}
