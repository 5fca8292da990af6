package dev.pinion.live;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pinion.account.Accounts;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import dev.pinion.ui.AccountPages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * The wall, a replay and the queue in Chromium, in the demo's school with room for one run. Tess teaches Ada, and Theo
 * does not.
 */
class WatchingIT {
    private static final Pattern PASSWORD = Pattern.compile("password (\\S+)");

    /** Gives back the first thing that a wall's socket says. */
    private static final String FIRST_WORD = """
            path => new Promise(resolve => {
              const socket = new WebSocket(`ws://${location.host}${path}`);
              socket.onmessage = ({ data }) => resolve(JSON.parse(data).type);
              socket.onerror = () => resolve("no handshake");
            })""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @TempDir
    static Path lessons;

    @AutoClose
    private static Server server;

    @BeforeAll
    static void serve() throws IOException {
        Files.copy(Path.of("src/test/resources/lessons/every-kind.md"), lessons.resolve("every-kind.md"));
        server = Server.start("--demo", "--capacity", "1", "--lessons", lessons.toString());
    }

    @Test
    void aRunWaitsForRoomAndCanBeCalledOff() {
        StageDriver first = LessonDriver.open(browsers.desktop(), server, "every-kind", "controls")
                .stage();
        Page page = browsers.phone();
        StageDriver second =
                LessonDriver.open(page, server, "every-kind", "controls").stage();
        Locator told = second.element().locator(".stage-banner[role=status]");
        first.play();

        second.button("play").tap();
        assertThat(told).containsText("The server is full");
        assertThat(second.button("pause")).hasText("Cancel");
        Browsers.screenshot(page, "stage-waiting");
        second.button("pause").tap();
        second.awaitStatus("ready");
        assertThat(told).isEmpty();

        second.button("play").tap();
        second.awaitStatus("waiting");
        first.pause();
        second.awaitStatus("playing").awaitTick(1).pause();
    }

    @Test
    void aTeacherWatchesARunAndReplaysIt() {
        Page teacher = signInAsAnnounced(browsers.desktop(), "tess");
        assertThat(teacher.locator(".site-demo")).containsText("made up");
        teacher.navigate(server.url("/classes/1/wall"));
        assertThat(teacher.locator(".wall-empty")).containsText("Nobody has a simulation open");
        Browsers.screenshot(teacher, "wall-empty");

        Page student = signIn(browsers.desktop(), "gus");
        StageDriver stage =
                LessonDriver.open(student, server, "every-kind", "controls").stage();
        assertThat(student.locator(".player-watched")).containsText("Tess Torque may watch");
        stage.awaitStatus("ready").setSwitch("power", true).play().awaitTick(40);
        Locator tile = teacher.locator("pinion-tile");
        assertThat(tile).containsText(Pattern.compile("Gus Gasket.*Running.*Every kind.*2. Slider", Pattern.DOTALL));
        stage.setNumber("speed", 7.5).awaitGoal("fast").pause();
        assertThat(tile).containsText("Paused");
        assertThat(tile).hasAttribute("data-tick", String.valueOf(stage.tick()));
        Browsers.assertAccessible(teacher);
        Browsers.screenshot(teacher, "wall");
        Browsers.screenshot(student, "lesson-watched");

        long attempt = onlyAttempt(student);
        String replay = "/replays/" + attempt;
        watchReplay(teacher, attempt);

        assertRefused(signIn(student, "ada"), replay, 404, "closed");
        assertRefused(signIn(student, "theo"), replay, 404, "closed");
        disable(signIn(student, "admin"), "Tess Torque");
        teacher.navigate(server.url("/widgets/mark.svg"));
        assertRefused(teacher, replay, 401, "no handshake");
    }

    private void watchReplay(Page teacher, long attempt) {
        teacher.navigate(server.url("/lessons/every-kind/controls"));
        StageDriver replay = StageDriver.on(teacher);
        replay.element().evaluate("(stage, id) => stage.setAttribute('attempt', id)", String.valueOf(attempt));
        Locator speed = replay.control("speed").locator("[type=number]");
        assertThat(replay.button("seek")).isVisible();
        assertThat(speed).isDisabled();
        assertThat(speed).hasValue("1");
        String atStart = replay.pixels();

        replay.element().locator("[data-mark=success]").click();
        replay.awaitGoal("fast");
        assertThat(speed).hasValue("7.5");
        Assertions.assertThat(replay.pixels()).isNotEqualTo(atStart);
        Browsers.assertAccessible(teacher);
        Browsers.screenshot(teacher, "replay");

        replay.button("seek").fill("10");
        replay.awaitGoal("fast", "open");
        assertThat(speed).hasValue("1");
        replay.button("play").click();
        replay.awaitStatus("ended").awaitGoal("fast");
    }

    /** Gus had made no attempt before, so the one that he may open is it. */
    private long onlyAttempt(Page student) {
        return (int) student.evaluate("""
                async () => {
                  for (let id = 1; id <= 1000; id++) if ((await fetch(`/replays/${id}`)).ok) return id;
                  throw new Error("No attempt is his to see");
                }""");
    }

    private void assertRefused(Page page, String replay, int status, String wall) {
        Assertions.assertThat(page.request().get(server.url(replay)).status()).isEqualTo(status);
        Assertions.assertThat(page.evaluate(FIRST_WORD, "/live/wall/1")).isEqualTo(wall);
    }

    private void disable(Page admin, String name) {
        admin.navigate(server.url("/people"));
        admin.getByLabel("Disable: " + name).click();
        admin.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName("Disable").setExact(true))
                .click();
        assertThat(admin.locator("tbody")).containsText("Disabled");
    }

    /** Ends on a page of the site that holds no session, from which scripts can open its sockets. */
    private Page signIn(Page page, String username) {
        page.navigate(server.url("/widgets/mark.svg"));
        page.context().clearCookies();
        return server.signIn(
                page, server.service(Accounts.class).named(username).orElseThrow());
    }

    private Page signInAsAnnounced(Page page, String username) {
        page.navigate(server.url("/" + AccountPages.SIGN_IN));
        String password = PASSWORD.matcher(server.output())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        AccountForms.enter(page, username, password);
        assertThat(page.locator(".site-name")).isVisible();
        return page;
    }
}
