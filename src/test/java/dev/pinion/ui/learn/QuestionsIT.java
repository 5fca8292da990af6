package dev.pinion.ui.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Questions, hints and "Show me", in the lesson that has one of each and marks what must not be sent as SECRET. */
class QuestionsIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final List<Response> replies = new ArrayList<>();
    private final StringBuilder frames = new StringBuilder();

    @Test
    void eachTypeOfQuestionIsMarkedAndComesBackAsItWasLeft() {
        Page page = browsers.desktop();
        LessonDriver lesson = open(page, "questions");
        assertThat(lesson.status()).hasText("To go on, answer 3 questions.");
        assertThat(received()).contains("Which of these are vectors?").doesNotContain("SECRET", "4271 kg", "correct=");

        lesson.choose("direction");
        assertThat(lesson.feedback("direction")).hasText("Choose one option.");
        lesson.choose("direction", "The same way");
        assertThat(lesson.feedback("direction")).containsText("Follow the rims.");
        assertThat(received()).doesNotContain("SECRET-EXPLAIN", "SECRET-FEEDBACK-OPPOSITE");
        lesson.choose("direction", "The opposite way").awaitCredit("direction", "earned");
        assertThat(lesson.question("direction")).containsText("The rims move together.");

        lesson.choose("vectors", "Velocity", "Force", "Mass");
        assertThat(lesson.feedback("vectors")).containsText("Mass has no direction.");
        lesson.choose("vectors", "Mass").awaitCredit("vectors", "earned");

        lesson.answer("momentum", "4,271");
        assertThat(lesson.feedback("momentum")).hasAttribute("data-tone", "neutral");
        lesson.answer("momentum", "1067.75");
        assertThat(lesson.feedback("momentum")).containsText("1 try left");
        assertThat(lesson.feedback("momentum")).containsText("You divided.");
        assertThat(received()).doesNotContain("SECRET-QUESTION", "SECRET-HINT", "4271 kg");
        lesson.field("momentum").fill("4.271x10^3 kgms^-1");
        assertThat(lesson.question("momentum")).containsText("Read as 4271 kg m/s");
        Browsers.screenshot(page, "question-number-read");
        lesson.answer("momentum", "4 271 kg m/s").awaitCredit("momentum", "earned");

        Locator preview = lesson.question("energy").locator(".task-preview");
        lesson.field("energy").fill("m * q");
        assertThat(preview).containsText("Not a formula yet");
        lesson.field("energy").fill("v^2 * m / 2");
        assertThat(preview.locator(".katex .mfrac")).isVisible();
        lesson.field("energy").press("Enter");
        assertThat(lesson.feedback("energy")).isFocused();
        assertThat(lesson.status()).hasText("Step complete.");
        assertThat(received()).doesNotContain("0.8137");
        assertAccessible(page);

        page.reload();
        assertThat(lesson.field("energy")).hasValue("v^2 * m / 2");
        assertThat(lesson.option("direction", "The opposite way")).isChecked();
        assertThat(lesson.option("vectors", "Force")).isChecked();
        assertThat(lesson.option("vectors", "Mass")).not().isChecked();
        assertThat(lesson.field("extra")).isEditable();
    }

    @Test
    void aStuckStudentIsShownAnAnswerAndItCountsAsAssisted() {
        Page page = browsers.phone(ColorScheme.DARK);
        LessonDriver lesson = open(page, "questions");
        assertThat(lesson.nextHint(lesson.question("momentum"))).containsText("Multiply.");
        lesson.showMe(lesson.question("momentum")).click();
        lesson.awaitCredit("momentum", "assisted");
        assertThat(lesson.feedback("momentum")).containsText("4271 kg m/s");

        lesson.answer("energy", "m");
        assertThat(lesson.question("energy")).containsText("unlocks after 2 more tries");
        lesson.answer("energy", "v");
        assertThat(lesson.question("energy")).containsText("unlocks after 1 more try");
        lesson.answer("energy", "m * v");
        assertThat(lesson.showMe(lesson.question("energy"))).isVisible();
        assertAccessible(page);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    }

    @Test
    void aKeyboardIsEnoughToAnswerAndMoveOn() {
        Page page = browsers.desktop();
        LessonDriver lesson = open(page, "intro");
        tabTo(page, lesson.onward());
        page.keyboard().press("Enter");
        lesson.awaitStep("controls");
        assertThat(page.locator("h1")).isFocused();

        lesson = open(page, "questions");
        tabTo(page, lesson.option("vectors", "Mass"));
        page.keyboard().press("Space");
        page.keyboard().press("Enter");
        assertThat(lesson.feedback("vectors")).containsText("Mass has no direction.");
    }

    @Test
    void aPredictionHoldsTheRunAndIsThenSetBesideTheOutcome() {
        Page page = browsers.desktop();
        LessonDriver lesson = open(page, "predict");
        lesson.stage().awaitStatus("held");
        assertThat(lesson.status()).hasText("To go on, lock in your prediction.");

        lesson.answer("fall", "3");
        assertThat(lesson.field("fall")).not().isEditable();
        assertThat(received()).doesNotContain("SECRET");
        lesson.stage().awaitStatus("ready").play();

        // v = g t = 9.81 * 0.5
        assertThat(lesson.feedback("fall"))
                .hasText(Pattern.compile("You predicted 3 m/s\\s*The run gave 4\\.90\\d* m/s"));
        assertThat(lesson.question("fall")).containsText("SECRET-EXPLAIN-FALL");
        assertThat(lesson.onward()).isEnabled();
    }

    @Test
    void hintsComeOneAtATimeAndAGoalThatWasShownCanStillBeEarned() {
        Page page = browsers.desktop(ColorScheme.DARK);
        LessonDriver lesson = open(page, "controls");
        lesson.stage().awaitGoal("fast", "open");
        assertThat(received()).doesNotContain("SECRET", "7.31");

        assertThat(lesson.nextHint(lesson.goalHelp())).containsText("Is the power on?");
        assertThat(received()).doesNotContain("SECRET-HINT-2");
        assertThat(lesson.showMe(lesson.goalHelp())).isHidden();
        assertThat(lesson.nextHint(lesson.goalHelp()).locator(".katex")).isVisible();
        assertThat(received()).doesNotContain("7.31");
        assertAccessible(page);

        lesson.showMe(lesson.goalHelp()).click();
        lesson.stage().awaitGoal("fast", "assisted").awaitReadout("spinA", spin -> Math.abs(spin - 7.31) < 1e-3);
        lesson.stage().reset();
        // The solution's settings make way for the student's own.
        assertThat(lesson.stage().control("power").getByRole(AriaRole.SWITCH))
                .not()
                .isChecked();
        lesson.stage()
                .setNumber("speed", 7.5)
                .setSwitch("power", true)
                .choose("size", "1.2")
                .play()
                .awaitGoal("large")
                .awaitGoal("fast", "assisted");
        assertThat(lesson.status()).hasText("Step complete, with help.");
        page.reload();
        lesson.awaitStates("open", "assisted", "open", "open", "open", "open", "open", "open");
        assertAccessible(page);

        lesson.goalHelp().locator("button:text('Try it yourself')").click();
        assertThat(lesson.goalHelp()).containsText("Your turn");
        lesson.stage().awaitGoal("fast", "open").play().awaitGoal("fast");
        assertThat(lesson.status()).hasText("Step complete.");
        assertThat(lesson.goalHelp()).isHidden();
    }

    private LessonDriver open(Page page, String step) {
        page.onResponse(response -> {
            if (response.url().contains("v-r=uidl")) {
                replies.add(response);
            }
        });
        page.onWebSocket(socket -> socket.onFrameReceived(
                frame -> frames.append(frame.text() != null ? frame.text() : new String(frame.binary(), UTF_8))));
        return LessonDriver.open(page, Server.shared(), "every-kind", step);
    }

    /** Every reply and push that Vaadin has sent, and every message of the simulation. */
    private String received() {
        return List.copyOf(replies).stream().map(Response::text).collect(Collectors.joining()) + frames;
    }

    private static void tabTo(Page page, Locator target) {
        page.waitForCondition(() -> {
            page.keyboard().press("Tab");
            return (Boolean) target.evaluate("target => target === document.activeElement");
        });
    }
}
