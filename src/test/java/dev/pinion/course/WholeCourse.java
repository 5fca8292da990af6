package dev.pinion.course;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.live.schedule.AdjustableCpu;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.PlaygroundDriver;
import dev.pinion.testing.Server;

/** Takes a built-in lesson from the course page to its finish screen, and leaves pictures of each step. */
final class WholeCourse {
    private WholeCourse() {}

    static void finish(String id, Server server, Page page) {
        Lesson lesson = Course.lesson(id);
        page.navigate(server.url("/"));
        page.locator(".lesson-card")
                .getByText(lesson.title(), new Locator.GetByTextOptions().setExact(true))
                .click();
        LessonDriver player = new LessonDriver(page);
        for (Step step : lesson.steps()) {
            player.awaitStep(step.id());
            step.scene().ifPresent(scene -> new Student(page, step, server.service(AdjustableCpu.class)).work());
            assertThat(player.onward()).isEnabled();
            String name = "%s-%02d-%s".formatted(id, lesson.steps().indexOf(step) + 1, step.id());
            step.playground().ifPresent(playground -> runAsGiven(page));
            Browsers.screenshot(page, name);
            // Where the bodies are by now is a matter of timing, and one may be covering another's target.
            step.scene().ifPresent(scene -> player.stage().reset());
            assertAccessible(page);
            fitsAPhoneInTheDark(page, name + "-phone");
            player.onward().press("Enter");
        }
        assertThat(page.locator(".finish")).containsText("Lesson complete");
        assertAccessible(page);
    }

    private static void runAsGiven(Page page) {
        PlaygroundDriver playground = PlaygroundDriver.on(page).run().awaitState("running");
        assertThat(playground.editor().getByText("MEND ME")).isInViewport();
        assertThat(playground.element().locator("li[data-passed=false]").first())
                .isVisible();
        playground.awaitState("running");
    }

    private static void fitsAPhoneInTheDark(Page page, String name) {
        var desktop = page.viewportSize();
        page.setViewportSize(390, 844);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        page.waitForFunction("() => document.documentElement.scrollWidth <= 390");
        Browsers.screenshot(page, name);
        page.setViewportSize(desktop.width, desktop.height);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
    }
}
