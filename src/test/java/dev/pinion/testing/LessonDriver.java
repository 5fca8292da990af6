package dev.pinion.testing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;

/** Works the lesson player as a student would. {@link #stage} leads on to the simulation. */
public final class LessonDriver {
    private final Page page;

    public LessonDriver(Page page) {
        this.page = page;
    }

    /** Types the step's address, and waits for the step. */
    public static LessonDriver open(Page page, Server server, String lessonId, String stepId) {
        page.navigate(server.url("/lessons/" + lessonId + "/" + stepId));
        return new LessonDriver(page).awaitStep(stepId);
    }

    public LessonDriver awaitStep(String stepId) {
        assertThat(page.locator(".step")).hasAttribute("data-step", stepId);
        page.waitForFunction("step => decodeURIComponent(location.pathname).endsWith('/' + step)", stepId);
        return this;
    }

    public StageDriver stage() {
        return StageDriver.on(page, page.locator(".step").getAttribute("data-step"));
    }

    /** Continue, or Finish on the last step. */
    public Locator onward() {
        return page.locator(".step-onward button");
    }

    /** What is left to do, or that the step is complete. */
    public Locator status() {
        return page.locator("#step-status");
    }

    public LessonDriver continueTo(String stepId) {
        onward().click();
        return awaitStep(stepId);
    }

    public void finish() {
        onward().click();
        assertThat(page.locator(".finish")).containsText("Lesson complete");
        // The address follows the view, and a reload before then would go back to the step.
        page.waitForURL(url -> url.contains("finish/"));
    }

    /** Waits until the step list shows these: each of locked, open, done and assisted. */
    public LessonDriver awaitStates(String... states) {
        Locator marks = page.locator(".steps .learn-mark");
        assertThat(marks).hasCount(states.length);
        for (int i = 0; i < states.length; i++) {
            assertThat(marks.nth(i)).hasAttribute("data-state", states[i]);
        }
        return this;
    }

    public Locator question(String id) {
        return page.locator("[data-question='" + id + "']");
    }

    public Locator field(String questionId) {
        return question(questionId).getByRole(AriaRole.TEXTBOX);
    }

    public Locator feedback(String questionId) {
        return question(questionId).locator(".task-feedback");
    }

    /** Types a number, a formula or a prediction, and presses Enter. */
    public LessonDriver answer(String questionId, String text) {
        field(questionId).fill(text);
        field(questionId).press("Enter");
        return this;
    }

    /** The radio button or check box of the option that holds this text. */
    public Locator option(String questionId, String text) {
        return question(questionId)
                .locator("vaadin-radio-button, vaadin-checkbox")
                .filter(new Locator.FilterOptions().setHasText(text))
                .locator("input");
    }

    /** Clicks each of these options, and then Check. */
    public LessonDriver choose(String questionId, String... options) {
        for (String text : options) {
            option(questionId, text).click();
        }
        button(question(questionId), "Check").click();
        return this;
    }

    /** The credit is earned or assisted. */
    public LessonDriver awaitCredit(String questionId, String credit) {
        assertThat(question(questionId)).hasAttribute("data-credit", credit);
        return this;
    }

    /** The box with the hints and "Show me" for the scene's goals. */
    public Locator goalHelp() {
        return page.locator(".goal-help");
    }

    /** Asks for the next hint in a {@link #question} or in the {@link #goalHelp}, and returns it. */
    public Locator nextHint(Locator box) {
        button(box, "hint").waitFor();
        int shown = box.locator(".task-hint").count();
        button(box, "hint").click();
        assertThat(box.locator(".task-hint")).hasCount(shown + 1);
        return box.locator(".task-hint").last();
    }

    public Locator showMe(Locator box) {
        return button(box, "Show me");
    }

    private static Locator button(Locator within, String name) {
        return within.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(Pattern.compile(name)));
    }

    /** Writes an answer in sentences, and hands it in. */
    public LessonDriver handIn(String questionId, String text) {
        field(questionId).fill(text);
        button(question(questionId), "Hand in").click();
        return this;
    }
}
