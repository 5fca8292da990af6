package dev.pinion.ui.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.core.simple.JdbcClient;

@ExtendWith(OutputCaptureExtension.class)
class CourseIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void theBuiltInLessonsAreListedWithPictures() {
        try (Server server = Server.startJar()) {
            Page page = browsers.desktop();
            page.navigate(server.url("/"));
            // More colours than a grid alone has.
            page.waitForFunction("""
                    () => {
                      const canvas = document.querySelector('.lesson-card canvas');
                      const pixels = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
                      return pixels && new Set(new Uint32Array(pixels.buffer)).size > 200;
                    }""");
            assertThat(page.locator("main a[href*='splines']").first()).isVisible();
            assertAccessible(page);
            assertThat(server.output()).doesNotContain("WARN", "ERROR");

            page.locator(".course-head a").click();
            assertThat(page.locator(".step-opening")).containsText("Step 1 of");
        }
    }

    @Test
    void aTeachersFolderIsServedWhateverItsNamesAndAnImagesScriptNeverRuns(@TempDir Path folder, CapturedOutput log)
            throws IOException {
        Files.writeString(folder.resolve("broken.md"), "```scene\ngravty: 1\n```\n");
        Files.writeString(
                folder.resolve("unsolvable.md"), "```scene\ngoals: {a: {text: A, when: t < 0}}\nsolution: {}\n```");
        try (Server server = Server.start("--lessons", folder.toString())) {
            Page page = browsers.desktop();
            page.navigate(server.url("/"));
            assertThat(page.locator("h1")).hasText("No lessons yet");
            assertThat(log).contains("broken.md:2:1: error:");

            Files.writeString(folder.resolve("Week 1 + gears.md"), """
                    ---
                    title: <b>Gears</b> & co
                    ---
                    ## Räder
                    ![A wheel](<a wheel.svg>)

                    ## 齿轮
                    The end.
                    """);
            Files.writeString(folder.resolve("a wheel.svg"), """
                    <svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="20"/>
                    <script>document.documentElement.id = "ran"</script></svg>""");
            page.navigate("about:blank");
            server.restart();

            page.navigate(server.url("/"));
            page.getByText("<b>Gears</b> & co").last().click();
            var lesson = new LessonDriver(page).awaitStep("räder");
            page.waitForFunction("() => document.querySelector('.step img').naturalWidth === 40");
            String image = (String) page.locator(".step img").evaluate("image => image.src");
            lesson.continueTo("齿轮");
            page.reload();
            lesson.awaitStep("齿轮");

            page.navigate(image);
            assertThat(page.locator("svg")).not().hasId("ran");

            page.navigate(server.url("/lessons/Week%201%20%2B%20gears"));
            lesson.awaitStep("齿轮");
            page.goBack();
            assertThat(page).hasURL(image);
            page.goForward();
            lesson.awaitStep("齿轮").finish();
            assertThat(page.locator(".finish-invitation a")).hasText("Create an account");

            // As if a release had added the last step since.
            server.service(JdbcClient.class)
                    .sql("update visit set extra = true, completed_at = null where step_id = '齿轮'")
                    .update();
            page.reload();
            assertThat(page.locator(".finish-steps")).containsText("New since you finished");
            Browsers.screenshot(page, "finish-new-step");
            page.getByText("齿轮").click();
            assertThat(page.locator(".step-onward")).containsText("new since you finished");
            Browsers.screenshot(page, "new-step");

            page.navigate(server.url("/lessons/broken"));
            assertThat(page.locator("h1")).hasText("Page not found");
        }
    }
}
