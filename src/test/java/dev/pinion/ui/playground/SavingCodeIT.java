package dev.pinion.ui.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.lesson.Playground;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.ProgressMerge;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.PlaygroundDriver;
import dev.pinion.testing.PlaygroundLesson;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** A student's code outlasts whatever a classroom does to it. */
class SavingCodeIT extends PlaygroundClass {

    @Test
    void codeOutlastsAReloadARestartAndBeingSentAway() {
        PlaygroundDriver playground = adaOpens("free");
        Page page = playground.page();
        page.onDialog(Dialog::accept);
        // Too soon for the server to have it.
        playground.write("// One é 😀");
        page.reload();
        assertThat(playground.editor()).hasText("// One é 😀");
        playground.awaitSaving("saved");
        Assertions.assertThat(stored("free")).isEqualTo("// One é 😀");
        Assertions.assertThat(page.evaluate("JSON.stringify(sessionStorage)").toString())
                .doesNotContain("// One");

        server.stop();
        playground.run("console.log('Two');").awaitState("running").awaitSaving("unsaved");
        server.restart();
        page.waitForCondition(() -> stored("free").equals("console.log('Two');"));
        playground.awaitSaving("saved");

        // So that no draft leaves by the clock.
        page.evaluate("() => { document.querySelector('pinion-playground').draft.save = () => {} }");
        playground.write("// The last words");
        server.service(ClassPacing.class).send(tess, schoolClass.id(), at("rest"));
        new LessonDriver(page).awaitStep("rest");
        page.waitForCondition(() -> stored("free").equals("// The last words"));

        page.navigate(server.url("/work/code/free"));
        assertThat(playground.editor()).hasText("// The last words");
    }

    @Test
    void aResetInMidSentenceStandsUnlessTheStudentKeepsTheirCode() {
        PlaygroundDriver playground = adaOpens("free");
        playground.run("// Before").awaitSaving("saved");
        // So that no draft leaves by the clock.
        playground.page().evaluate("() => { document.querySelector('pinion-playground').draft.save = () => {} }");
        playground.write("// Before, and after");

        server.service(TeacherOverrides.class).reset(tess, ada.id(), at("free"));

        assertThat(playground.page().locator(".playground-choice")).containsText("brought back the lesson’s code");
        Assertions.assertThat(stored("free")).isEmpty();
        press(playground.page(), "Keep mine");
        playground.awaitSaving("saved");
        Assertions.assertThat(stored("free")).isEqualTo("// Before, and after");
    }

    @Test
    void whereThereAreTwoVersionsTheStudentChooses() {
        PlaygroundDriver playground = adaOpens("free");
        Page page = playground.page();
        Locator choice = page.locator(".playground-choice");
        progress().saveCode(ada, at("free"), "// Other tab", List.of());
        playground.editor().focus();
        assertThat(playground.editor()).hasText("// Other tab");

        progress().saveCode(ada, at("free"), "// Other tab, at length", List.of("// Other tab"));
        playground.run("// This tab").awaitSaving("conflict");
        assertThat(choice).containsText("// Other tab, at length");
        Assertions.assertThat(stored("free")).isEqualTo("// Other tab, at length");
        screenshot(page, "playground-two-tabs");
        assertAccessible(page);
        press(page, "Keep mine");
        playground.awaitSaving("saved");
        Assertions.assertThat(stored("free")).isEqualTo("// This tab");

        Account guest = server.service(Accounts.class).createGuest();
        progress().open(guest, at("free"));
        progress().saveCode(guest, at("free"), "// As a guest", List.of());
        server.service(ProgressMerge.class).move(guest, ada);
        assertThat(choice).containsText("// As a guest");
        press(page, "Use that version");
        assertThat(playground.editor()).hasText("// As a guest");
        assertThat(choice).hasCount(0);
        Assertions.assertThat(stored("free")).isEqualTo("// As a guest");
    }

    @Test
    void startingOverCanBeUndoneAndWhatIsTooLongOrEmptyStays() {
        PlaygroundDriver playground = adaOpens("free");
        Page page = playground.page();
        page.onDialog(Dialog::accept);
        playground.run("// Mine").awaitSaving("saved").button("start-over").click();
        press(page, "Replace my code");
        assertThat(playground.editor()).hasText(PlaygroundLesson.STARTER);
        playground.run().awaitSaving("saved");
        Assertions.assertThat(stored("free")).isEmpty();
        playground.editor().press("Control+z");
        assertThat(playground.editor()).hasText("// Mine");
        playground.run().awaitSaving("saved");

        playground.run("console.log('Long');//" + "x".repeat(Playground.MAX_LENGTH));
        assertThat(playground.log()).hasText("Long");
        page.reload();
        playground.awaitSaving("too-long");
        assertThat(page.locator(".playground-choice")).containsText("50,022 characters, and the limit is 50,000");
        Assertions.assertThat(stored("free")).isEqualTo("// Mine");

        playground.run("").awaitSaving("saved");
        Assertions.assertThat(stored("free")).isEqualTo("\n");
        assertThat(playground.editor()).hasText("");
    }
}
