package dev.pinion.ui.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A visitor takes "First gears" from the course page to the finish screen. */
class JourneyIT {
    /** Longer than the second for which the lesson's first two goals must hold. */
    private static final int LONG_ENOUGH = 90;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void aGuestWorksThroughALessonDespiteACrashAndKeepsItOnSigningUp() {
        try (Server server = Server.startProcessWithTestLessons()) {
            Page page = browsers.desktop();
            var lesson = new LessonDriver(page);
            page.navigate(server.url("/"));
            link(page, "First gears").click();
            turnTheGears(lesson.awaitStep("meet"));

            int times = chooseTheRatio(page, lesson.continueTo("ratio"));
            page.navigate("about:blank");
            server.restart();

            page.navigate(server.url("/"));
            assertThat(card(page)).containsText("1 of 3 steps");
            link(page, "Continue").click();
            assertRatioIsAsLeft(page, lesson, times);
            AccountForms.signUp(page, "ada", "Ada");
            AccountForms.claimWork(page);
            assertRatioIsAsLeft(page, lesson, times);

            lesson.answer("spin-of-b", "12/" + times);
            assertThat(lesson.feedback("spin-of-b")).containsText("Right size. Which way does it turn?");
            lesson.answer("spin-of-b", "-12/" + times).awaitCredit("spin-of-b", "earned");
            lesson.continueTo("rule");
            goBackAndForward(page, lesson);

            lesson.stage().typeFormula("rule", "-wA * rA / rB").play().awaitGoal("no-slip");
            lesson.finish();
            assertThat(page.locator(".finish-tally")).hasText("You earned 4 tasks on your own.");
            assertAccessible(page);
            link(page, "All lessons").click();
            assertThat(card(page)).containsText("Finished");
        }
    }

    @Test
    void aLockedStepOrAnEarlyFinishShowsOnlyTheWayOn() {
        Page page = browsers.phone();
        page.navigate(Server.shared().url("/finish/first-gears"));
        assertThat(page.locator("h1")).hasText("Not finished yet");

        page.navigate(Server.shared().url("/lessons/first-gears/rule"));
        assertThat(page.locator("h1")).hasText("This step is still locked");
        assertThat(page.content()).doesNotContain("nothing links the gears");
        assertAccessible(page);

        link(page, "Go to your next step").click();
        new LessonDriver(page).awaitStep("meet").awaitStates("open", "locked", "locked");
    }

    @Test
    void signingInBringsWhatWasEarnedAsAGuest() {
        Page home = browsers.desktop();
        home.navigate(Server.shared().url("/"));
        AccountForms.signUp(home, "journey-grace", "Grace");
        LessonDriver atHome = LessonDriver.open(home, Server.shared(), "first-gears", "meet");

        Page school = browsers.desktop();
        LessonDriver atSchool = LessonDriver.open(school, Server.shared(), "first-gears", "meet");
        atSchool.stage().setNumber("drive", 3).play().awaitGoal("clockwise");
        atHome.awaitStates("open", "locked", "locked");
        AccountForms.signIn(school, "journey-grace");
        AccountForms.claimWork(school);

        atSchool.awaitStates("done", "open", "locked");
        atHome.awaitStates("done", "open", "locked");
    }

    private static void turnTheGears(LessonDriver lesson) {
        StageDriver stage = lesson.stage();
        String atRest = stage.pixels();
        stage.setNumber("drive", -3).play().awaitReadout("spinB", spin -> spin > 1);
        stage.awaitTick(stage.tick() + LONG_ENOUGH);
        assertThat(stage.pixels()).isNotEqualTo(atRest);
        stage.awaitGoal("clockwise", "open");
        assertThat(lesson.onward()).isDisabled();
        assertThat(lesson.status()).hasText("To go on, meet the simulation's goal.");

        stage.setNumber("drive", 3).awaitGoal("clockwise");
        assertThat(lesson.onward()).isEnabled();
        lesson.awaitStates("done", "open", "locked");
    }

    private static int chooseTheRatio(Page page, LessonDriver lesson) {
        assertThat(page.locator("h1")).isFocused();
        int times = Integer.parseInt(
                page.getByText("Equal rim speeds").textContent().replaceAll("(?s).*turn (\\d) times.*", "$1"));
        assertThat(lesson.question("spin-of-b")).hasCount(0);
        lesson.stage().setNumber("size", 4 * times / 10.0).play().awaitGoal("slower");
        lesson.answer("spin-of-b", "99");
        assertThat(lesson.feedback("spin-of-b")).hasText("Not quite");
        assertAccessible(page);
        return times;
    }

    private static void assertRatioIsAsLeft(Page page, LessonDriver lesson, int times) {
        lesson.awaitStep("ratio").awaitStates("done", "open", "locked");
        assertThat(page.locator(".step-opening")).containsText("Make B turn " + times + " times slower");
        assertThat(lesson.field("spin-of-b")).hasValue("99");
        String size = lesson.stage()
                .awaitGoal("slower")
                .control("size")
                .locator("[type=number]")
                .inputValue();
        assertThat(Double.parseDouble(size)).isEqualTo(4 * times / 10.0);
    }

    private static void goBackAndForward(Page page, LessonDriver lesson) {
        awaitRouter(page);
        page.goBack();
        lesson.awaitStep("ratio");
        assertThat(page).hasTitle("Choose the ratio · First gears · Pinion");
        awaitRouter(page);
        page.goForward();
        lesson.awaitStep("rule");
        assertThat(page.url()).endsWith("/lessons/first-gears/rule");
    }

    /** Vaadin's router changes the address one render before it is ready, and ignores a move made in between. */
    private static void awaitRouter(Page page) {
        page.waitForFunction("() => !Vaadin.Flow.navigation");
    }

    private static Locator card(Page page) {
        return page.locator(".lesson-card").filter(new Locator.FilterOptions().setHasText("First gears"));
    }

    private static Locator link(Page page, String name) {
        return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name));
    }
}
