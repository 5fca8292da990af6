package dev.pinion.live;

import com.microsoft.playwright.Page;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints how the widget feels behind 150 ms of delay each way.
 */
class LagBenchmark {
    private static final Duration DELAY = Duration.ofMillis(150);

    private static final String LESSON = """
            ---
            title: Lag
            summary: A body in steady motion, and a handle.
            ---

            ## Drift {#drift}

            ```scene
            description: A puck drifts at 1 m/s.
            view: [0, 0, 16, 10]
            gravity: [0, 0]
            controls:
              spot: {label: Spot, value: [2, 7], within: [1, 1, 15, 9]}
              size: {label: Size, min: 0, max: 1, step: 1, value: 0}
            readouts:
              shown: {value: size}
            parts:
              puck: {type: circle, at: [1, 3], radius: 0.4, velocity: [1, 0], drag: true}
              post: {type: circle, static: true, at: spot, radius: 0.4}
            ```
            """;

    /** For each frame that is drawn: the puck's displacement over the time since the last, which should be 1 m/s. */
    private static final String SPEEDS = """
            puck => new Promise(resolve => {
              const seen = [];
              requestAnimationFrame(function look(now) {
                // A task, so that it comes after the stage has drawn this frame.
                scheduler.postTask(() => seen.push([now / 1000, parseFloat(puck.dataset.at)]), { priority: "user-blocking" });
                if (!seen.length || now / 1000 < seen[0][0] + 10) requestAnimationFrame(look);
                else resolve(seen.slice(1).map(([time, x], i) => (x - seen[i][1]) / (time - seen[i][0])));
              });
            })""";

    /** For each move of the pointer: how many pixels the handle is from it in the next frame. */
    private static final String NOTE_GAPS = """
            handle => {
              window.gaps = [];
              handle.addEventListener("pointermove", ({ x, y }) => requestAnimationFrame(() => {
                const box = handle.getBoundingClientRect();
                gaps.push(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y));
              }));
            }""";

    @RegisterExtension
    final Browsers browsers = Browsers.withEveryFrame();

    @Test
    void measure(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("lag.md"), LESSON);
        try (Server server = Server.startProcess("--lessons", lessons.toString())) {
            for (int jitter : List.of(0, 20, 50)) {
                try (var relay = new DelayingRelay(server.port(), DELAY, Duration.ofMillis(jitter))) {
                    Page page = browsers.desktop();
                    page.navigate(relay.url("/lessons/lag/drift"));
                    System.out.printf("Jitter of %d ms either way%n", jitter);
                    StageDriver stage = StageDriver.on(page);
                    measureMotion("Stepped ahead", stage.reset().play().awaitTick(60));
                    stage.setNumber("size", 1);
                    measureMotion("After an input", stage.reset().play().awaitTick(60));
                    stage.setNumber("size", 0);
                    measureHandle(page, StageDriver.on(page));
                    page.close();
                }
            }
        }
    }

    private static void measureMotion(String name, StageDriver stage) {
        List<Double> speeds = sorted(stage.body("puck").evaluate(SPEEDS));
        System.out.printf(
                "  %s: %d frames in 10 s, %d standing still; speed drawn over true speed: %.2f to %.2f in 90%% of them%n",
                name,
                speeds.size(),
                speeds.stream().filter(speed -> speed == 0).count(),
                speeds.get(speeds.size() / 20),
                speeds.get(speeds.size() * 19 / 20));
    }

    private static void measureHandle(Page page, StageDriver stage) {
        stage.reset().press(stage.handle("spot"));
        stage.handle("spot").evaluate(NOTE_GAPS);
        stage.moveTo(14, 7).moveTo(14, 2).moveTo(2, 7).release();
        List<Double> gaps = sorted(page.evaluate("gaps"));
        System.out.printf(
                "  %d pointer moves; in the next frame the handle was at most %.1f px away%n",
                gaps.size(), gaps.getLast());
    }

    private static List<Double> sorted(Object numbers) {
        return ((List<?>) numbers)
                .stream()
                        .map(number -> ((Number) number).doubleValue())
                        .sorted()
                        .toList();
    }
}
