package dev.pinion.live;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What pages show after their connection, or their sign-in, has gone. */
class ReconnectionIT {
    private static final String LESSON = """
            ## Wait
            ```scene
            controls:
              pace: {min: 0, max: 10, step: 1, value: 5}
            parts:
              ball: {type: circle, static: true, at: [1, 1], radius: 0.2}
            goals:
              wait: {text: Wait, when: t > 2 and pace == 10}
            solution: {set: {pace: 10}}
            ```
            ```question
            {id: sum, type: number, ask: One and one?, answer: 2, optional: true, hints: [Count., Count again.]}
            ```
            ## Rest
            That is all.
            """;

    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void serve(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("patience.md"), LESSON);
        server = Server.start("--lessons", lessons.toString());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void afterASilentOutageEveryPageShowsWhatIsStored() throws IOException {
        Account ada = server.person("ada", "Ada", Role.STUDENT);
        var step = server.service(Catalog.class).find("patience", "wait").orElseThrow();
        try (var network = new DelayingRelay(server.port(), Duration.ZERO, Duration.ZERO)) {
            Page locked = server.signIn(browsers.desktop(), ada);
            locked.navigate(network.url("/lessons/patience/rest"));
            assertThat(locked.locator("h1")).hasText("This step is still locked");
            Page finish = open(locked, network.url("/finish/patience"));
            assertThat(finish.locator(".learn-notice")).containsText("2 steps left");
            Page page = open(locked, network.url("/lessons/patience/wait"));
            var lesson = new LessonDriver(page).awaitStep("wait");
            lesson.field("sum").fill("Half typed");
            StageDriver stage = lesson.stage();
            stage.setNumber("pace", 10);
            stage.play();

            network.setDown(true);
            page.getByText("Get a hint").click();
            page.waitForCondition(
                    () -> server.service(StudentProgress.class).read(ada, step).done("wait"));
            network.setDown(false);

            stage.awaitGoal("wait");
            assertThat(lesson.status()).hasText("Step complete.");
            assertThat(lesson.question("sum").locator(".task-hint")).hasCount(1);
            assertThat(lesson.field("sum")).hasValue("Half typed");
            assertThat(locked.locator("h1")).hasText("Rest");
            assertThat(finish.locator(".learn-notice")).containsText("1 step left");
            lesson.continueTo("rest");
        }
    }

    @Test
    void aNewPasswordAsksOtherBrowsersToSignInAndLeadsThemBack() {
        Account tess = server.person("tess", "Tess", Role.TEACHER);
        long classId = server.service(Classes.class).create(tess, "Year 10").id();
        Page page = server.signIn(browsers.desktop(), tess);
        LessonDriver lesson = LessonDriver.open(page, server, "patience", "wait");
        lesson.stage();
        Page wall = server.signIn(browsers.desktop(), tess);
        wall.navigate(server.url("/classes/" + classId + "/wall"));
        assertThat(wall.locator("pinion-wall")).containsText("no students yet");

        server.service(Accounts.class).changePassword(tess, AccountForms.PASSWORD, "meshing teeth");

        assertThat(wall.locator("h1")).hasText("Sign in");
        assertThat(page.locator("h1")).hasText("Sign in");
        AccountForms.enter(page, "tess", "meshing teeth");
        lesson.awaitStep("wait").stage();

        // A page that slept through the end of its sign-in is reloaded, and must not carry on as a guest's.
        page.context().clearCookies();
        page.reload();
        assertThat(page.locator("h1")).hasText("Sign in");
    }

    @Test
    void aClickThatIsLostWhileTheSocketsLiveIsRepeated() {
        Page page = browsers.desktop();
        LessonDriver lesson = LessonDriver.open(page, server, "patience", "wait");
        lesson.stage();
        var lost = new AtomicBoolean();
        // The server acts on it, but its answer never comes.
        page.route(Pattern.compile("v-r=uidl"), route -> {
            if (route.request().postData().contains("click") && lost.compareAndSet(false, true)) {
                route.fetch();
            } else {
                route.resume();
            }
        });

        page.getByText("Get a hint").click();

        assertThat(page.getByText("Next hint")).isVisible();
        assertThat(lesson.question("sum").locator(".task-hint")).hasCount(1);
    }

    private static Page open(Page sameBrowser, String address) {
        Page tab = sameBrowser.context().newPage();
        tab.navigate(address);
        return tab;
    }
}
