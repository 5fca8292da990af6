package dev.pinion.ui.studio;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Prints how long after a key is pressed the studio's preview shows it, in a built-in lesson. */
class PreviewBenchmark {
    private static final int WARM_UPS = 10;
    private static final int KEYS = 21;

    /** Milliseconds from the next key to the mark being in the preview, and to the preview's scene playing. */
    private static final String START_WATCH = """
            mark => { window.delays = new Promise(resolve => document.addEventListener("keydown", () => {
              const pressed = performance.now();
              let text;
              (function look() {
                const preview = document.querySelector(".studio-preview");
                if (preview.textContent.includes(mark)) text ??= performance.now() - pressed;
                if (text && preview.querySelector("[data-status=playing]")) resolve([text, performance.now() - pressed]);
                else requestAnimationFrame(look);
              })();
            }, { once: true, capture: true })); }""";

    @RegisterExtension
    final Browsers browsers = Browsers.withEveryFrame();

    @Test
    void measure() throws IOException {
        try (Server server = Server.startProcessWithTestLessons()) {
            Page page = browsers.desktop();
            openDraft(page, server);
            typeAboveTheFirstScene(page, Files.readString(Path.of("lessons/gears.md")), "Mark");

            var delays = new ArrayList<List<?>>();
            for (int key = 1; key <= WARM_UPS + KEYS; key++) {
                page.waitForTimeout(1000);
                page.evaluate(START_WATCH, "Mark" + "x".repeat(key));
                page.keyboard().press("x");
                delays.add((List<?>) page.evaluate("window.delays"));
            }
            System.out.printf(
                    "Median of %d: text shown after %.0f ms, scene playing after %.0f ms%n",
                    KEYS, median(delays, 0), median(delays, 1));
        }
    }

    private static void openDraft(Page page, Server server) {
        page.navigate(server.setupLink());
        AccountForms.register(page, "teacher", "Teacher");
        AccountForms.link(page, "Studio").click();
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("New lesson"))
                .click();
        AccountForms.entry(page, "Title").fill("Gears");
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Create"))
                .click();
        StageDriver.on(page, "drop").awaitTick(5);
    }

    private static void typeAboveTheFirstScene(Page page, String lesson, String mark) {
        int scene = lesson.indexOf("```scene");
        page.locator("pinion-editor .cm-content").click();
        page.keyboard().press("Control+a");
        page.keyboard().insertText("\n\n" + lesson.substring(scene));
        page.keyboard().press("Control+Home");
        page.keyboard().insertText(lesson.substring(0, scene) + mark);
    }

    private static double median(List<List<?>> delays, int column) {
        return delays.stream()
                .skip(WARM_UPS)
                .mapToDouble(pair -> ((Number) pair.get(column)).doubleValue())
                .sorted()
                .toArray()[KEYS / 2];
    }
}
