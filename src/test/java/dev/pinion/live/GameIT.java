package dev.pinion.live;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import dev.pinion.account.Role;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A scene as a game: its keys, its score, and a phone held sideways. */
class GameIT {
    private static final String LESSON = """
            ## Play
            Some text to click.
            ```scene
            controls:
              way: {options: [one, two, three], value: two}
              many: {options: [a, b, c, d, e], value: a}
              pace: {min: 0, max: 10, step: 1, value: 5}
              tap: {label: Tap, value: false, hold: true, key: ArrowDown}
              push: {label: Push, value: false, hold: true, key: ArrowRight}
              quit: {label: Quit, value: false, hold: true, key: KeyQ}
            stop: quit
            duration: 61
            parts:
              ball: {type: circle, static: true, at: [1, 1], radius: 0.2}
            readouts:
              taps: {label: Score, value: count(tap), score: true}
            goals:
              wait: {text: Wait a minute, when: t > 60 and pace == 10}
            solution: {set: {pace: 10}}
            ```
            ```question
            {id: sum, type: number, ask: One and one?, answer: 2}
            ```
            """;

    private static final String FLIPPERS = """
            ## Play

            ```scene
            controls:
              left: {value: false, hold: true}
              right: {value: false, hold: true}
            parts:
              ball: {type: circle, static: true, at: [1, 1], radius: 0.2}
            ```
            """;

    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private int taps;

    @BeforeAll
    static void serve(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("game.md"), LESSON);
        Files.writeString(lessons.resolve("flippers.md"), FLIPPERS);
        server = Server.start("--lessons", lessons.toString());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void keysGoToTheGameUnlessTheStudentTypesOrCameByKeyboard() {
        Page page = browsers.desktop();
        LessonDriver lesson = LessonDriver.open(page, server, "game", "play");
        StageDriver stage = lesson.stage();
        Locator pace = stage.control("pace").locator("[type=number]");

        page.keyboard().down("ArrowDown");
        stage.awaitTick(1);
        page.keyboard().up("ArrowDown");
        taps = 1;
        for (Locator clicked : List.of(
                page.getByText("Some text to click."),
                stage.control("way").locator(":checked"),
                stage.control("pace").locator("[type=range]"))) {
            clicked.click();
            tapCounts(page, stage);
        }
        stage.control("many").locator("select").click();
        page.keyboard().press("Escape");
        tapCounts(page, stage);
        assertThat(stage.control("many").locator("select")).hasValue("a");
        assertThat(stage.control("way").locator(":checked")).hasValue("two");
        assertThat(pace).hasValue("5");

        pace.click();
        page.keyboard().press("ArrowDown");
        assertThat(pace).hasValue("4");
        page.keyboard().press("Shift+Tab");
        page.keyboard().press("ArrowDown");
        assertThat(pace).hasValue("3");
        lesson.field("sum").click();
        page.keyboard().press("q");
        assertThat(lesson.field("sum")).hasValue("q");
        stage.setNumber("pace", 2);
        tapCounts(page, stage);
        assertThat(pace).hasValue("2");

        page.keyboard().press("q");
        Locator gameOver = stage.element().getByLabel("Game over");
        assertThat(gameOver).containsText("Score: " + taps);
        assertThat(gameOver).containsText("Your best so far");
        Browsers.assertAccessible(page);
        Browsers.screenshot(page, "game-over");
        gameOver.getByText("Play again").click();
        stage.awaitStatus("playing");
        page.keyboard().press("q");
        assertThat(gameOver).containsText("Your best: " + taps);
    }

    @Test
    void aHeldKeyLeavesANumberFieldAndAClosedMenuGivesTheKeysBack() {
        Page page = server.signIn(browsers.desktop(), server.person("kai", "Kai Mori", Role.STUDENT));
        StageDriver stage = LessonDriver.open(page, server, "game", "play").stage();
        Locator pace = stage.control("pace").locator("[type=number]");
        pace.click();
        page.keyboard().press("ControlOrMeta+a");
        page.keyboard().type("3");
        page.keyboard().down("ArrowDown");
        page.keyboard().down("ArrowDown");
        page.keyboard().up("ArrowDown");
        assertThat(pace).hasValue("1");

        page.keyboard().type("0");
        page.keyboard().down("ArrowRight");
        assertThat(pace).isFocused();
        page.keyboard().down("ArrowRight");
        assertThat(stage.control("push").locator("button")).hasAttribute("aria-pressed", "true");
        assertThat(stage.control("pace").locator("[type=range]")).hasValue("10");
        page.keyboard().up("ArrowRight");

        page.getByText("Kai Mori").click();
        assertThat(page.getByText("Sign out")).isVisible();
        page.keyboard().press("Escape");
        assertThat(page.getByText("Sign out")).isHidden();
        tapCounts(page, stage);
    }

    @Test
    void aPhoneHeldSidewaysShowsTheWholeStageAndKeysBearTheLayoutsLetters() {
        Page page = browsers.phone();
        page.setViewportSize(667, 375);
        page.addInitScript("navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a']])");
        StageDriver stage = LessonDriver.open(page, server, "game", "play").stage();

        stage.element().evaluate("stage => stage.scrollIntoView()");
        for (Locator part : List.of(
                stage.element().locator("pinion-canvas"),
                stage.button("play"),
                stage.button("full-screen"),
                stage.control("way"),
                stage.control("quit"),
                stage.goal("wait"),
                stage.readout("taps"))) {
            assertThat(part).isInViewport(new IsInViewportOptions().setRatio(0.99));
        }

        Locator key = stage.control("quit").locator("kbd");
        assertThat(key).hasText("A");
        page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyQ', key: 'й'}))");
        assertThat(key).hasText("Й");

        stage = LessonDriver.open(page, server, "flippers", "play").stage();
        stage.element().evaluate("stage => stage.scrollIntoView()");

        BoundingBox left = stage.control("left").boundingBox();
        BoundingBox right = stage.control("right").boundingBox();
        assertThat(left.x).isLessThan(50);
        assertThat(right.x + right.width).isGreaterThan(617);
        assertThat(List.of(left, right)).allMatch(box -> box.y + box.height > 280);
        Browsers.screenshot(page, "sideways-buttons");
    }

    private void tapCounts(Page page, StageDriver stage) {
        page.keyboard().press("ArrowDown");
        assertThat(stage.readout("taps")).hasAttribute("data-value", Integer.toString(++taps));
    }
}
