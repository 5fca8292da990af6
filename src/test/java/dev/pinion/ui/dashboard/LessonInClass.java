package dev.pinion.ui.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;
import static dev.pinion.testing.Clicks.tab;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.physics.SceneWorld;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The part of {@link ClassesIT} in which Kai works on a step. The teacher's page is never reloaded. */
record LessonInClass(Page teacher, Page student, Server server) {
    void failAndPassWhileWatched() {
        tab(teacher, "Progress").click();
        awaitCell("Not started");

        LessonDriver lesson = LessonDriver.open(student, server, "every-kind", "controls");
        StageDriver stage = lesson.stage().awaitStatus("ready");
        awaitCell("Working");
        stage.setSwitch("power", true).play().awaitTick(70).reset().awaitStatus("ready");
        lesson.nextHint(lesson.goalHelp());
        lesson.nextHint(lesson.goalHelp());
        awaitCell("Stuck");
        assertThat(teacher.locator(".help-list")).containsText(Pattern.compile("Kai Mori.*2. Slider.*hints used up"));
        screenshot(teacher, "class-progress");
        assertAccessible(teacher);

        stage.choose("size", "1.2")
                .setNumber("speed", 7.5)
                .play()
                .awaitGoal("fast")
                .awaitGoal("large")
                .reset();
        awaitCell("Done");
        assertThat(teacher.locator(".help-list li")).hasCount(0);
    }

    void replayBothAttempts() {
        cell().click();
        Locator attempts = teacher.locator(".work-attempts button");
        assertThat(attempts.locator(".badge")).hasText(new String[] {"Passed", "Failed"});
        StageDriver replay = StageDriver.on(teacher);
        Locator speed = replay.control("speed").locator("[type=number]");

        assertThat(speed).hasValue("7.5");
        replay.button("play").click();
        replay.awaitStatus("ended").awaitGoal("fast");
        assertThat(replay.element().locator("[data-mark=success]").first()).isVisible();
        screenshot(teacher, "student-work");
        assertAccessible(teacher);

        attempts.last().click();
        assertThat(speed).hasValue("1");
        assertThat(replay.element().locator("[data-mark=failure]")).isVisible();
        replay.button("play").click();
        replay.awaitStatus("ended").awaitTick(70).awaitGoal("fast", "open");

        server.service(JdbcClient.class)
                .sql(
                        "update attempt set recording = replace(replace(recording, ?, 'older'), 'amount 7.5', 'amount 1.5') where passed")
                .param(SceneWorld.ENGINE)
                .update();
        attempts.first().click();
        assertThat(replay.element().locator(".stage-warnings"))
                .containsText(Pattern.compile("corrected physics.*stored result stands: it passed", Pattern.DOTALL));
        assertThat(teacher.locator(".work-inputs[open]")).containsText("= 1.5");
        screenshot(teacher, "student-work-corrected-physics");
    }

    void readTheFigures() throws IOException {
        tab(teacher, "Steps").click();
        assertThat(teacher.locator(".figures tbody tr").nth(1).locator(".dash-figure"))
                .containsText(new String[] {"1", "1", "0", " s", "2 by 1 student"});
        assertAccessible(teacher);

        tab(teacher, "Progress").click();
        Download gradebook =
                teacher.waitForDownload(() -> teacher.locator("a[href$='.csv']").click());
        Assertions.assertThat(gradebook.suggestedFilename()).isEqualTo("gradebook-9b-Physics.csv");
        Assertions.assertThat(Files.readString(gradebook.path()))
                .contains("Åsa Löv,asa,0,0,", "Kai Mori,kai,13,1,0,0,8,");
    }

    void resetAndExcuse() {
        cell().click();
        press(teacher, "Reset step");
        press(teacher, "Set aside and reset");
        assertThat(teacher.locator(".work-attempts button")).hasCount(0);
        assertThat(teacher.locator(".work-set-aside")).containsText("Reset by");
        Browsers.screenshot(teacher, "student-work-reset");
        press(teacher, "Undo reset");
        assertThat(teacher.locator(".work-attempts button").first()).isVisible();

        press(teacher, "Reset step");
        press(teacher, "Set aside and reset");
        assertThat(teacher.locator(".work-attempts button")).hasCount(0);

        press(teacher, "Excuse");
        assertThat(teacher.locator(".work-title")).containsText("Excused");
        assertThat(student.locator(".steps .learn-mark").nth(1)).hasAttribute("data-state", "excused");
    }

    private Locator cell() {
        return teacher.locator("pinion-progress-grid tr:has-text('Kai Mori') a").nth(1);
    }

    private void awaitCell(String status) {
        assertThat(cell()).hasAttribute("aria-label", "Kai Mori, Slider, choice and switch: " + status);
    }
}
