package dev.pinion.ui.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TwoTabsIT {
    private static final String LESSON = """
            ## Throw
            ```scene
            gravity: [0, 0]
            duration: 2
            controls:
              pace: {min: 0, max: 9, step: 1, value: 1}
            parts:
              ball: {type: circle, at: [0, 1], radius: 0.2, velocity: [pace, 0]}
            goals:
              fast: {text: Fast, when: ball.vx > 7.5, hints: [More]}
              still: {text: Still, when: ball.vx < 0.5, hints: [Less]}
            solution:
              set: {pace: 8}
              inputs: [{at: 1, set: {pace: 0}}]
            ```
            ```question
            {id: far, type: predict, ask: How far?, measure: ball.x, at: 0.5, unit: m}
            ```
            """;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void aPredictionIsAboutTheTabThatLocksItAndADoubleClickShowsOneGoal(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("throw.md"), LESSON);
        try (Server server = Server.start("--lessons", lessons.toString())) {
            Page page = browsers.desktop();
            LessonDriver lesson = LessonDriver.open(page, server, "throw", "throw");
            StageDriver stage = lesson.stage().setNumber("pace", 4);
            Page other = page.context().newPage();
            LessonDriver.open(other, server, "throw", "throw").stage().setNumber("pace", 7);
            other.close();

            lesson.answer("far", "2");
            stage.awaitStatus("ready").setNumber("pace", 6).play();

            // x = v t
            assertThat(lesson.feedback("far")).containsText("The run gave 2 m");

            Locator hint = lesson.goalHelp().locator("button:visible:has-text('Get a hint')");
            for (int left = 2; left > 0; left--) {
                assertThat(hint).hasCount(left);
                hint.first().click();
            }
            assertThat(hint).hasCount(0);
            lesson.showMe(lesson.goalHelp()).dblclick();

            stage.awaitGoal("fast", "assisted").awaitStatus("ended").awaitGoal("still", "open");
            Browsers.screenshot(page, "shown-one-goal");
        }
    }
}
