package dev.pinion.bench;

import dev.pinion.testing.PinionProcess;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Measures the longest wait for a frame that bystanders have through each of the {@link HardCases}, for docs/performance.md. */
class BystanderBenchmark {
    @Test
    void measure(@TempDir Path lessons) throws Throwable {
        System.setProperty(PinionProcess.AS_DEPLOYED, "true");
        try (var cases = new HardCases(lessons)) {
            Thread.sleep(Duration.ofSeconds(3));
            report(cases, "Nothing, for 5 s", () -> Thread.sleep(Duration.ofSeconds(5)));
            report(cases, "400 requests for one replay", () -> cases.replays(250, 400));
            report(cases, "A tangled curve", () -> cases.tangledCurves(1));
            report(cases, "300 balls in one place", () -> cases.heaps(1));
            report(cases, "A long tick", () -> cases.longTicks(1));
            report(cases, "12 tangled curves", () -> cases.tangledCurves(12));
            report(cases, "12 long ticks", () -> cases.longTicks(12));
            report(cases, "1,000 guests", () -> System.out.println("Guests let in: " + cases.guests(1_000)));
        }
    }

    private static void report(HardCases cases, String name, Executable hardCase) throws Throwable {
        cases.bystanders.forEach(SocketPage::takeLongestGap);
        long start = System.nanoTime();
        hardCase.execute();
        double seconds = (System.nanoTime() - start) / 1e9;
        cases.assertWell();
        long gap = cases.bystanders.stream()
                .mapToLong(page -> page.takeLongestGap().toMillis())
                .max()
                .orElseThrow();
        System.out.printf("%-30s took %5.1f s; longest wait for a frame %d ms%n", name, seconds, gap);
    }
}
