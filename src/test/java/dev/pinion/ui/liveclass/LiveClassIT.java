package dev.pinion.ui.liveclass;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;
import static dev.pinion.testing.Clicks.tab;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LabLesson;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import dev.pinion.testing.TestPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A lesson as it is taught, on two nodes of one real PostgreSQL. Cal is on the other node, and so is the projector. */
class LiveClassIT {

    private static final String MARKUP = "<img src=x onerror=alert(1)> **both** rims move at $v = \\omega r$";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private Server one;
    private Server two;
    private Account tess;
    private long classId;
    private Page teacher;
    private Page projector;
    private Page ada;
    private Page bea;
    private Page cal;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        String[] flags = {
            "--database",
            TestPostgres.emptyUrlWithCredentials(),
            "--lessons",
            LabLesson.writeTo(folder).toString()
        };
        one = Server.start(flags);
        two = Server.start(flags);
        tess = one.person("tess", "Tess Okafor", Role.TEACHER);
        classId = one.service(Classes.class).create(tess, "9b").id();
        teacher = one.signIn(browsers.desktop(), tess);
        projector = two.signIn(browsers.open(new Browser.NewContextOptions().setViewportSize(1280, 720)), tess);
        ada = one.signIn(browsers.desktop(), student("ada", "Ada Lind"));
        bea = one.signIn(browsers.phone(), student("bea", "Bea Rossi"));
        cal = two.signIn(browsers.desktop(), student("cal", "Cal Mensah"));
    }

    @AfterEach
    void stop() {
        Stream.of(one, two).filter(Objects::nonNull).forEach(Server::close);
    }

    @Test
    void aTeacherPacesPausesAndReleasesAClassOnTwoNodes() {
        sendEveryoneToTheExperiment();
        pauseAndResume();
        discoverTheLaw();
        compareTwoRuns();
        holdAndExplain();
        commentOnAMoment();
        end();
    }

    private void sendEveryoneToTheExperiment() {
        LessonDriver.open(ada, one, LabLesson.ID, "warm");
        cal.navigate(two.url("/"));
        assertThat(cal.locator(".course-lessons")).isVisible();
        projector.navigate(two.url("/classes/" + classId + "/projector"));
        assertThat(projector.locator(".join-code"))
                .hasText(one.service(JoinCodes.class).of(tess, classId).text());
        look(projector, "projector-join");
        teacher.navigate(one.url("/classes/" + classId + "/live"));
        chooseStep("Gear pairs");
        press(teacher, "Send everyone here");

        new LessonDriver(ada).awaitStep("pairs");
        new LessonDriver(cal).awaitStep("pairs");
        assertThat(cal.locator(".pacing-note")).hasText("Tess Okafor sent the class to this step.");
        // Bea is late.
        bea.navigate(one.url("/"));
        new LessonDriver(bea).awaitStep("pairs");
        assertThat(projector.locator("h1")).hasText("2. Gear pairs");
        look(projector, "projector-progress");
    }

    private void pauseAndResume() {
        List<StageDriver> stages = students()
                .map(page -> StageDriver.on(page).play().awaitTick(20))
                .toList();
        tab(teacher, "Live wall").click();
        assertThat(teacher.locator("pinion-tile .wall-status")).hasText(new String[] {"Running", "Running", "Running"});
        assertThat(teacher.locator("pinion-tile:has-text('Cal')")).hasAttribute("data-tick", Pattern.compile("[1-9]"));
        tab(teacher, "Live class").click();

        press(teacher, "Pause screens");
        students()
                .forEach(page ->
                        assertThat(page.locator(".pause-card")).containsText("Tess Okafor has paused every screen"));
        stages.forEach(stage -> stage.awaitStatus("class-paused"));
        int tick = stages.getLast().tick();
        assertThat(projector.locator(".projector-paused")).isVisible();
        screenshot(bea, "student-paused-phone");
        assertAccessible(cal);
        ada.reload();
        assertThat(ada.locator(".pause-card")).isVisible();
        StageDriver.on(ada).awaitStatus("class-paused");

        press(teacher, "Resume");
        students().forEach(page -> assertThat(page.locator(".pause-card")).hasCount(0));
        Assertions.assertThat(stages.getLast().awaitStatus("paused").tick()).isEqualTo(tick);
        stages.getLast().play().awaitTick(tick + 5).pause();
    }

    private void discoverTheLaw() {
        StageDriver.on(ada).setNumber("size", 0.2).play().awaitTick(20).pause();
        assertThat(ada.locator(".own-points tbody tr")).hasCount(2);
        screenshot(ada, "student-points");
        assertAccessible(ada);
        screenshot(bea, "student-points-phone");
        project("Class plot");
        Locator dots = projector.locator("pinion-scatter circle");
        assertThat(dots).hasCount(4);

        teacher.getByLabel("A curve to draw").fill("y = -2x");
        teacher.getByLabel("A curve to draw").press("Enter");
        assertThat(projector.locator(".scatter-curve")).hasCount(1);
        Assertions.assertThat((List<?>) dots.evaluateAll("""
                dots => dots.map(dot => document.querySelector('.scatter-curve').isPointInStroke(
                    new DOMPoint(dot.cx.baseVal.value, dot.cy.baseVal.value)))"""))
                .as("whether each is on the curve")
                .allMatch(Boolean.TRUE::equals);
        assertNoNames();
        look(projector, "projector-points");
        look(teacher, "live-class");
        projector.getByLabel("Names").check();
        assertThat(projector
                        .locator("pinion-scatter title")
                        .filter(new Locator.FilterOptions().setHasText("Cal Mensah")))
                .hasCount(1);
    }

    private void compareTwoRuns() {
        teacher.locator("pinion-scatter circle").last().click(new Locator.ClickOptions().setForce(true));
        assertThat(teacher.locator("[data-mark=point]")).containsText("Measured: Ratio of the radii");
        screenshot(teacher, "live-class-replay");
        // Students' numbers are drawn at random, so the point may lie on one of Cal's.
        String other = teacher.getByText("Cal Mensah’s attempt").count() > 0 ? "Bea" : "Cal";
        press(teacher, "Add to the comparison");
        teacher.locator(".attempt-chooser > div:has-text('%s') vaadin-button".formatted(other))
                .click();
        press(teacher, "Add to the comparison");
        project("Comparison");

        Locator runs = projector.locator("pinion-comparison figure");
        assertThat(runs.locator("dd")).hasCount(4);
        projector.locator("pinion-comparison [data-action=seek]").fill("10");
        runs.all().forEach(run -> assertThat(run).hasAttribute("data-tick", "10"));
        projector.locator("pinion-comparison [data-action=play]").click();
        assertThat(runs.locator("[data-mark=point]")).hasCount(2);
        assertNoNames();
        look(projector, "projector-comparison");

        projector.getByLabel("Names").check();
        assertThat(projector.locator("pinion-comparison")).containsText("Cal Mensah");
        press(projector, "Choose attempts");
        assertThat(projector.locator(".attempt-chooser")).containsText("Ada Lind");
        project("Class plot");
        assertThat(projector.locator(".attempt-chooser")).hasCount(0);
        assertNoNames();
    }

    private void holdAndExplain() {
        chooseStep("Say why");
        press(teacher, "Hold to steps…");
        press(teacher, "Hold");
        students().forEach(page -> new LessonDriver(page).awaitStep("why"));
        assertThat(cal.locator(".pacing-note"))
                .containsText("Tess Okafor is keeping the class on step 3 of “The lab”, until");
        cal.navigate(two.url("/lessons/lab/pairs"));
        var lesson = new LessonDriver(cal).awaitStep("why");
        lesson.choose("way", "The same way").handIn("reason", MARKUP).awaitCredit("reason", "earned");
        assertThat(lesson.status()).hasText("Step complete. Tess Okafor will tell you when to go on.");
        screenshot(cal, "student-held");
        new LessonDriver(ada)
                .choose("way", "The opposite way")
                .handIn("reason", "Something rude.")
                .awaitCredit("reason", "earned");

        project("Question 2");
        assertThat(projector.locator(".bar-rows .bar-labelled")).hasText(new String[] {"1", "1"});
        assertThat(projector.locator(".projector-done")).hasText("2 of 3 done");
        assertThat(projector.locator(".bar-rows .badge")).hasCount(0);
        projector.getByLabel("Right answers").check();
        assertThat(projector.locator(".bar-rows .actions:has(.badge)")).containsText("The opposite way");
        look(projector, "projector-choice");

        project("Explain");
        teacher.getByLabel("For the projector: Cal Mensah").check();
        assertStaysText(projector.locator(".projected-reply pinion-text"));
        Assertions.assertThat(projector.content()).doesNotContain("rude");
        assertNoNames();
        look(projector, "projector-written");
        look(teacher, "live-class-answers");
        teacher.setViewportSize(390, 844);
        teacher.waitForFunction("() => document.documentElement.scrollWidth <= 390");
        screenshot(teacher, "live-class-phone");
        teacher.setViewportSize(1366, 860);

        tab(teacher, "Answers").click();
        assertThat(teacher.locator(".written-question")).containsText("2 of 3 handed in. Not yet: Bea Rossi.");
        Locator cals = teacher.locator(".written-reply:has-text('Cal Mensah')");
        assertStaysText(cals.locator("> pinion-text"));
        cals.getByText("Comment").click();
        comment(MARKUP);
        assertStaysText(cal.locator(".comment-notice pinion-text"));
        assertThat(ada.locator(".comment-notice")).hasCount(0);
        look(cal, "student-comment");
        press(cal, "Got it");
        assertThat(cals.locator(".teacher-comment .badge")).hasText("Read");
        look(teacher, "class-answers");
    }

    private void commentOnAMoment() {
        tab(teacher, "Progress").click();
        teacher.locator("pinion-progress-grid tr:has-text('Cal Mensah') a")
                .nth(1)
                .click();
        StageDriver.on(teacher).button("seek").fill("12");
        assertThat(teacher.locator("pinion-stage")).hasAttribute("data-tick", "12");
        press(teacher, "Comment on this moment");
        comment("Watch the marked teeth here.");

        cal.getByText("Watch your run at 0.20 s").click();
        assertThat(cal.locator("pinion-stage[attempt]")).hasAttribute("data-tick", "12");
        assertThat(cal.locator(".teacher-comment")).containsText("Watch the marked teeth here.");
        assertThat(cal.locator("[data-mark=comment]")).containsText("Comment from Tess Okafor");
        assertThat(cal.locator(".comment-notice")).hasCount(0);
        look(cal, "student-own-work");
    }

    private void end() {
        tab(teacher, "Live class").click();
        press(teacher, "Stop holding");
        assertThat(ada.locator("#step-status")).hasText("Step complete.");
        press(teacher, "Pause screens");
        assertThat(cal.locator(".pause-card")).isVisible();
        press(teacher, "End now: this live lesson");
        students().forEach(page -> assertThat(page.locator(".pause-card")).hasCount(0));
        cal.navigate(two.url("/lessons/lab/throw"));
        assertThat(cal.locator("h1")).hasText("This step is still locked");
        LessonDriver.open(cal, two, LabLesson.ID, "why").awaitCredit("reason", "earned");
    }

    private Account student(String username, String name) {
        Account student = one.person(username, name, Role.STUDENT);
        JoinCodes codes = one.service(JoinCodes.class);
        codes.join(student, codes.of(tess, classId).text());
        return student;
    }

    private Stream<Page> students() {
        return Stream.of(ada, bea, cal);
    }

    private void chooseStep(String title) {
        teacher.locator(".live-steps").getByText(title).click();
        assertThat(teacher.locator(".step-overview h2")).containsText(title);
    }

    private void project(String panel) {
        press(teacher, "Project: " + panel);
        assertThat(projector.locator(".projector-controls [aria-pressed=true]")).hasText(panel);
    }

    private void comment(String text) {
        teacher.locator("vaadin-text-area textarea").fill(text);
        press(teacher, "Send");
    }

    private void assertNoNames() {
        Assertions.assertThat(projector.content()).doesNotContain("Lind", "Rossi", "Mensah");
    }

    private static void assertStaysText(Locator typed) {
        assertThat(typed).containsText("<img src=x onerror=alert(1)> **both** rims");
        assertThat(typed.locator(".katex")).hasCount(1);
        assertThat(typed.locator("img, strong")).hasCount(0);
    }

    private static void look(Page page, String name) {
        screenshot(page, name);
        assertAccessible(page);
    }
}
