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
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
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

            ```question
            {id: sum, type: number, ask: One and one?, answer: 2, attempts: 3, hints: [Count, Add, Double]}
            ```
            """;

    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void serve(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("throw.md"), LESSON);
        server = Server.start("--lessons", lessons.toString());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aPredictionIsAboutTheTabThatLocksItAndADoubleClickShowsOneGoal() {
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

    @Test
    void aSecondPressSpendsNothingAndARefusalOutlastsAnotherTabsWork() {
        Page page = browsers.desktop();
        LessonDriver lesson = LessonDriver.open(page, server, "throw", "throw").answer("far", "2");
        Locator hints = lesson.question("sum").locator(".task-hint");
        Locator goalHints = lesson.goalHelp().getByText("Get a hint");
        goalHints.last().click();
        goalHints.first().click();
        assertThat(lesson.goalHelp()).containsText("This shows “Fast”");
        pressTwiceBeforeAnyReply(lesson.showMe(lesson.goalHelp()));
        pressTwiceBeforeAnyReply(lesson.question("sum").getByText("Get a hint"));
        lesson.answer("sum", "3").answer("sum", "3");

        Locator toast = page.locator("vaadin-notification");
        assertThat(page.locator("vaadin-notification-card")).containsText("does not count as another try");
        toast.evaluate("toast => toast.duration = 0");
        assertThat(lesson.feedback("sum")).containsText("2 tries left");
        assertThat(hints).hasCount(1);
        assertThat(lesson.goalHelp()).containsText("You were shown “Fast”.");

        LessonDriver other = LessonDriver.open(page.context().newPage(), server, "throw", "throw");
        other.nextHint(other.question("sum"));
        assertThat(hints).hasCount(2);
        assertThat(toast).hasJSProperty("opened", true);
    }

    private static void pressTwiceBeforeAnyReply(Locator button) {
        button.evaluate("button => { button.click(); button.click(); }");
    }
}
