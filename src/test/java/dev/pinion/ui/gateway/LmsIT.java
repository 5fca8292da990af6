package dev.pinion.ui.gateway;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.AccountForms.entry;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;
import static dev.pinion.testing.Clicks.tab;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitUntilState;
import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.progress.Assignments;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import dev.pinion.testing.lms.ConnectedSchool;
import dev.pinion.testing.lms.Course;
import dev.pinion.testing.lms.Exchange;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The whole way from registering to a score in the LMS's gradebook, in a browser that blocks third-party cookies. */
class LmsIT {
    private static final String LESSON = """
            ---
            title: Wheels <b>& sums</b>
            summary: Turn a gear, and add two numbers.
            minutes: 5
            ---
            ## Spin
            ```scene
            controls:
              drive: {min: 0, max: 6, step: 1, value: 0}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: drive}
            goals:
              turn: {text: Turn it, when: a.spin > 0.5}
            solution:
              set: {drive: 6}
            ```
            ## Ask
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4, hints: [Count]}
            ```
            """;

    private static final HttpClient HTTP = HttpClient.newHttpClient();

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @AutoClose
    private Server server;

    @AutoClose
    private TestLms lms;

    private Course course;
    private Page admin;

    @ParameterizedTest
    @EnumSource
    void registerPickLaunchEarnAndSeeTheScoreArrive(TestLms.Mode mode, @TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("wheels.md"), LESSON);
        Files.writeString(lessons.resolve("sums.md"), ConnectedSchool.LESSON);
        server = Server.start("--lessons", lessons.toString());
        lms = new TestLms(
                mode,
                Clock.systemUTC(),
                address ->
                        new PlainVisitor(HTTP, address, Map.of()).get(address).body());
        course = lms.course("Physics 9B")
                .enrol("Tess Okafor", Course.INSTRUCTOR)
                .enrol("Ada Ångström", Course.LEARNER)
                .enrol("Ben <i>Hill</i>", Course.LEARNER);

        register();
        Page teacher = pickAndOpen();
        Page student = launchInAFrame("ada");
        LessonDriver lesson = new LessonDriver(student).awaitStep("spin");
        AccountForms.assertSignedIn(student, "Ada Ångström");

        lms.services.failWith(503);
        lesson.stage().awaitStatus("ready").setNumber("drive", 6).play().awaitGoal("turn");
        tab(teacher, "Grades").click();
        assertThat(teacher.locator(".grades-link .dash-alert"))
                .containsText(Pattern.compile("Ada Ångström: .*HTTP 503.*Next try"));
        picture(teacher, "grades-waiting");
        lms.services.recover();
        press(teacher, "Send again: Wheels <b>& sums</b>");
        assertThat(row(teacher, "Ada")).containsText("Sent 50%");

        lms.services.hang();
        lesson.continueTo("ask").nextHint(lesson.question("sum"));
        lesson.showMe(lesson.question("sum")).click();
        lesson.finish();
        assertThat(student.locator(".finish-score")).containsText("Score 50%. You earned 1 of 2 points.");
        picture(student, "finish-score");
        if (mode == TestLms.Mode.CANVAS) {
            assertThat(teacher.locator(".grades-link .dash-alert")).containsText("did not answer in time");
            lms.services.recover();
        } else {
            restartWhileItHangs(teacher);
        }
        teacher.getByLabel("Assisted work is worth").first().click();
        teacher.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("50%"))
                .click();
        assertThat(row(teacher, "Ada")).containsText("Sent 75%");
        Assertions.assertThat(course.links.getFirst().column().pointsOf("ada"))
                .startsWith(50)
                .endsWith(75);
        Assertions.assertThat(course.links.getFirst().column().pointsOf("ben")).isEmpty();

        if (mode == TestLms.Mode.CANVAS) {
            giveAnExtension(teacher, student);
        } else {
            handTheComputerOn(student);
        }
    }

    private void register() {
        admin = server.signIn(browsers.desktop(), server.admin());
        admin.navigate(server.url("/connections"));
        press(admin, "Make a registration link");
        String link =
                admin.locator(".copy-field:has-text('Registration link') code").textContent();
        Page inLms = browsers.desktop();
        inLms.navigate(lms.registrationPage(link));
        assertThat(inLms.locator("h1")).hasText("org.imsglobal.lti.close");

        inLms.navigate(lms.pickPage(course, "tess"));
        assertThat(inLms.frameLocator("iframe").locator("main")).containsText("yet to approve");
        assertThat(admin.locator(".connection")).containsText("Waiting for approval");
        picture(admin, "connections-pending");
        press(admin, "Approve");
        assertThat(admin.locator(".connection .badge")).hasText("On");
        inLms.close();
    }

    private Page pickAndOpen() {
        Page teacher = browsers.desktop();
        teacher.navigate(lms.pickPage(course, "tess"));
        FrameLocator picker = teacher.frameLocator("iframe");
        picker.getByText("Wheels <b>& sums</b>").click();
        screenshot(teacher, "lms-picker-" + lms.mode);
        picker.getByText("Add to the course").click();
        assertThat(picker.locator("h1")).hasText("Added 1");

        teacher.navigate(lms.linkPage(course.links.getFirst(), "tess", false));
        assertThat(teacher.locator(".dash-head h1")).hasText("Physics 9B");
        assertThat(teacher.locator(".site-links a")).hasText(new String[] {"Classes"});
        tab(teacher, "People").click();
        if (lms.mode == TestLms.Mode.CANVAS) {
            assertThat(teacher.locator(".dash-alert")).containsText("yet to allow calls to " + lms.serviceUrl(""));
            Assertions.assertThat(lms.services.calls).isEmpty();
            assertThat(admin.locator(".connection")).containsText("Scores and rosters wait");
            picture(admin, "connections-asking");
            press(admin, "Allow: " + lms.serviceUrl(""));
        }
        assertThat(teacher.locator(".dash-table tbody th")).hasText(new String[] {"Ada Ångström", "Ben <i>Hill</i>"});
        picture(teacher, "class-people-lms");
        assertThat(admin.locator(".connection")).containsText("Last launch");
        admin.close();
        return teacher;
    }

    private Page launchInAFrame(String userId) {
        Page inLms = browsers.desktop();
        inLms.navigate(lms.linkPage(course.links.getFirst(), userId, true));
        Locator open = inLms.frameLocator("iframe").getByText("Open in a new tab");
        assertThat(open).isVisible();
        screenshot(inLms, "lms-frame-" + lms.mode);
        return inLms.context().waitForPage(open::click);
    }

    private void restartWhileItHangs(Page teacher) {
        lms.services.calls.clear();
        teacher.waitForCondition(() -> !lms.services.calls.isEmpty());
        String address = teacher.url();
        teacher.navigate("about:blank");
        server.restart();
        lms.services.recover();
        teacher.waitForCondition(
                () -> course.links.getFirst().column().scoresOf("ada").size() == 2);
        teacher.navigate(address);
    }

    private void giveAnExtension(Page teacher, Page student) {
        Account boss = server.admin();
        server.service(Assignments.class)
                .assign(
                        boss,
                        server.service(Classes.class).managedBy(boss).getFirst().id(),
                        "wheels",
                        Instant.parse("2020-01-06T16:00:00Z"));
        assertThat(row(teacher, "Ada")).containsText("+75%");
        student.navigate(server.url("/"));
        assertThat(student.locator(".homework-score")).hasText("Score 75% (0% by the due date)");
        picture(teacher, "grades");

        press(teacher, "Extend: Ada Ångström");
        entry(teacher, "Due date").fill("2090-01-06");
        entry(teacher, "Due date").press("Enter");
        screenshot(teacher, "extension");
        press(teacher, "Save");
        assertThat(row(teacher, "Ada")).containsText("Until Fri 6 Jan 2090");
        assertThat(student.locator(".homework-score")).hasText("Score 75%");
    }

    /** Ben launches where Ada is still signed in. A launch that another browser began gets him nothing. */
    private void handTheComputerOn(Page computer) {
        String asked = new PlainVisitor(HTTP, server.url("/"), Map.of())
                .get("/lti/login?login_hint=tess&iss=" + lms.issuer())
                .headers()
                .firstValue("Location")
                .orElseThrow();
        Map<String, String> login = Exchange.fields(URI.create(asked).getRawQuery());
        String token = TestLms.sign(lms.claims(course, course.links.getFirst(), "tess", login.get("nonce")), lms.key);
        String post = TestLms.form(
                server.url("/lti/launch"), "_self", Map.of("state", login.get("state"), "id_token", token));
        for (String refusal : List.of("begun in another browser", "used already")) {
            computer.navigate("about:blank");
            computer.setContent(post, new Page.SetContentOptions().setWaitUntil(WaitUntilState.COMMIT));
            assertThat(computer.locator("main")).containsText(refusal);
        }
        picture(computer, "lms-refused");
        computer.navigate(server.url("/"));
        AccountForms.assertSignedIn(computer, "Ada Ångström");

        // A link that names no lesson is launched in the frame, and handed over from there.
        computer.navigate(lms.linkPage(course.addLink("Unfinished", server.url("/lti/launch"), true), "ben", true));
        Page tab = computer.context()
                .waitForPage(computer.frameLocator("iframe").getByText("Open in a new tab")::dblclick);
        assertThat(tab.locator("main")).containsText("names no lesson");
        tab.getByText("Continue").click();
        AccountForms.assertSignedIn(tab, "Ben <i>Hill</i>");
        Assertions.assertThat(computer.context().pages())
                .as("with Ada's course page")
                .hasSize(3);
    }

    private static Locator row(Page teacher, String name) {
        return teacher.locator(".grades-table tr:has-text('" + name + "')");
    }

    private void picture(Page page, String name) {
        screenshot(page, name + "-" + lms.mode);
        assertAccessible(page);
    }
}
