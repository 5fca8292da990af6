package dev.pinion.ui.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.AccountForms.entry;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;
import static dev.pinion.testing.Clicks.tab;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A teacher who mistypes, picks the wrong class and changes their mind. */
class TeacherPagesIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    @AutoClose
    private final Server server = Server.startWithTestLessons();

    private final Account tess = server.person("tess", "Tess Okafor", Role.TEACHER);
    private final Classes classes = server.service(Classes.class);
    private final long classId = classes.create(tess, "9b").id();

    @Test
    void datesAreReadInTheBrowsersLocaleAndAnUnreadableOneChangesNothing() {
        Page page = open(tess, "en-GB", "/classes/" + classId + "/lessons");
        Locator row = page.locator(".assign:has-text('Every kind')");
        Locator date = row.locator("vaadin-date-picker input");
        Locator time = row.locator("vaadin-text-field input");
        row.getByRole(AriaRole.CHECKBOX).check();
        type(date, "soon");
        assertThat(row).containsText("“soon” could not be read");
        type(date, "02/01/2097");
        assertThat(row.locator(".note")).hasText("Due Wednesday 2 January 2097 at 23:59");
        assertThat(row.locator("[invalid]")).hasCount(0);
        date.click();
        date.press("ControlOrMeta+a");
        date.pressSequentially("22-01-97");
        page.mouse().click(10, 400);
        assertThat(date).hasValue("22 Jan 2097");
        type(time, "4:30 PM");
        assertThat(row.locator(".note")).hasText("Due Tuesday 22 January 2097 at 16:30");
        for (String unreadable : new String[] {"01/22/2097", "22 Jan 209", "31/02/2097", "31/02/2097"}) {
            type(date, unreadable);
            assertThat(row).containsText("“" + unreadable + "” could not be read");
            assertThat(date).hasValue("22 Jan 2097");
        }
        type(time, "25:00");
        assertThat(row).containsText("“25:00” could not be read");
        assertThat(time).hasValue("16:30");
        assertThat(due()).contains(Instant.parse("2097-01-22T16:30:00Z"));
        pictures(page, "due-dates");
        type(date, "22/1/2097");
        type(time, "16:30");
        assertThat(date).hasValue("22 Jan 2097");
        assertThat(row.locator("[invalid]")).hasCount(0);
        type(date, "");
        assertThat(time).isHidden();
        assertThat(due()).isEmpty();

        Page admin = open(server.admin(), "en-US", "/school?to=2097-03-01");
        type(entry(admin, "From"), "02/01/2097");
        assertThat(admin).hasURL(Pattern.compile("from=2097-02-01"));
        type(entry(admin, "From"), "22/01/2097");
        assertThat(admin.locator(".report-filters")).containsText("could not be read");
        assertThat(entry(admin, "From")).hasValue("1 Feb 2097");
    }

    /** A slow computer handles waiting keys after the frame that opens the calendar, and before its timers. */
    @Test
    void aCalendarThatClosesAsItOpensLeavesThePageReadable() {
        Page page = open(server.admin(), "en-GB", "/school");
        Locator picker = page.locator("vaadin-date-picker").first();
        Locator hidden = page.locator("[data-aria-hidden]");
        String openThen = """
                async (picker, acts) => {
                  const frame = () => new Promise(requestAnimationFrame);
                  picker.open();
                  await frame();
                  acts.forEach((act) => picker[act]());
                  await frame();
                  await new Promise((resolve) => setTimeout(resolve));
                }""";
        picker.evaluate(openThen, List.of("close"));
        assertThat(hidden).hasCount(0);

        picker.evaluate(openThen, List.of("close", "open"));
        assertThat(hidden).not().hasCount(0);
        page.keyboard().press("Escape");
        assertThat(hidden).hasCount(0);
        assertAccessible(page);
    }

    @Test
    void aTabThatIsOutOfDateChangesOneFieldAndStudentsSeeTheOutcome() {
        Account kai = server.person("kai", "Kai Mori", Role.STUDENT);
        classes.enrol(classId, kai.id());
        Locator homework = open(kai, "en-GB", "/").locator(".homework");
        assertThat(homework).containsText("Nothing is assigned yet");
        Page page = open(tess, "en-US", "/classes/" + classId + "/lessons");
        Locator row = page.locator(".assign:has-text('Every kind')");
        Locator date = row.locator("vaadin-date-picker input");
        Locator time = row.locator("vaadin-text-field input");
        row.waitFor();
        assignElsewhere("2097-01-02T09:00:00Z");
        assertThat(date).hasValue("2 Jan 2097");
        assertThat(homework).containsText("2 Jan");

        // From here on, the tab hears nothing until it acts.
        page.locator("pinion-refresh-timer").evaluate("timer => timer.dispatchEvent = () => true");
        assignElsewhere("2097-01-22T09:00:00Z");
        type(time, "4:30");
        assertThat(row).containsText("Add AM or PM");
        type(time, "4:30 PM");
        assertThat(date).hasValue("22 Jan 2097");
        assertThat(due()).contains(Instant.parse("2097-01-22T16:30:00Z"));
        assertThat(homework).containsText("22 Jan");

        assignElsewhere("2097-01-22T08:00:00Z");
        type(date, "1/23/2097");
        assertThat(time).hasValue("8:00 AM");
        row.getByRole(AriaRole.CHECKBOX).uncheck();
        assertThat(homework).containsText("Nothing is assigned yet");
        assignElsewhere("2097-01-24T08:00:00Z");
        row.getByRole(AriaRole.CHECKBOX).check();
        assertThat(date).hasValue("24 Jan 2097");

        server.service(Assignments.class).withdraw(tess, classId, "every-kind");
        type(date, "1/25/2097");
        assertThat(page.locator("vaadin-notification-card")).containsText("no longer assigned");
        assertThat(row.getByRole(AriaRole.CHECKBOX)).not().isChecked();
    }

    @Test
    void aRosterThatWentIntoTheWrongClassIsPutRight() {
        Page page = open(tess, "en-GB", "/classes");
        press(page, "New class");
        press(page, "Create class");
        Locator toast = page.locator("vaadin-notification-card");
        assertThat(toast).containsText("Give the class a name");
        // It would close by itself in the end, which must not pass for the correction closing it.
        page.evaluate("document.querySelector('vaadin-notification').duration = 0");
        entry(page, "Class name").fill("9b");
        press(page, "Create class");
        assertThat(page.locator("h1")).hasText("9b (no. " + (classId + 1) + ")");
        assertThat(toast).hasCount(0);

        upload(page, "Sam Hill\nSam Hill\nAda King\nBo Berg");
        press(page, "Add 4 students");
        assertThat(page.locator(".slip")).hasCount(4);
        press(page, "Delete: this class");
        press(page, "Delete class");
        page.locator(".dash-cards a").click();
        tab(page, "People").click();
        upload(page, "Sam Hill\nSam Hill\nAda King");
        press(page, "It is someone else: Ada King, row 3");
        assertThat(page.locator("tbody .badge"))
                .hasText(new String[] {"Existing account", "Existing account", "New account"});
        pictures(page, "roster-namesakes");
        press(page, "Add 3 students");
        assertThat(page.locator(".slip-username")).hasText("ada.king2");
        press(page, "Done");

        page.getByText("2 students from your rosters").click();
        press(page, "Add to this class: Bo Berg");
        assertThat(page.locator("h2:text-is('4 students')")).isVisible();
        assertThat(page.getByLabel("Remove: Sam Hill (sam.hill2)")).isVisible();
        pictures(page, "class-people-unenrolled");
        press(page, "Reset password: Ada King (ada.king)");
        press(page, "Reset");
        assertThat(page.locator(".slip-username")).hasText("ada.king");
    }

    @Test
    void progressFillsInByItselfAndBackKeepsThePageWithItsAddress() {
        Account kai = server.person("kai", "Kai Mori", Role.STUDENT);
        classes.enrol(classId, kai.id());
        classes.enrol(classId, server.person("kai2", "Kai Mori", Role.STUDENT).id());
        Page page = open(tess, "en-GB", "/classes/" + classId + "/progress");
        assertThat(page.locator("h2")).hasText("Nothing to show yet");
        server.service(StudentProgress.class)
                .open(
                        kai,
                        server.service(Catalog.class)
                                .find("every-kind", "controls")
                                .orElseThrow());
        assertThat(page.locator("pinion-progress-grid tbody th"))
                .hasText(new String[] {"Kai Mori (kai)", "Kai Mori (kai2)"});

        server.service(Assignments.class).assign(tess, classId, "every-part", null);
        page.locator(".report-lesson").click();
        page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Every part"))
                .click();
        page.waitForURL("**lesson=every-part");

        tab(page, "People").click();
        page.waitForURL("**/people");
        // Back comes the moment that the address has changed, before the router has finished with the tab.
        page.evaluate("""
                () => new Promise(done => {
                  history.pushState = (...entry) => {
                    delete history.pushState;
                    history.pushState(...entry);
                    history.back();
                    done();
                  };
                  document.querySelector(".dash-tabs a[href$=lessons]").click();
                })""");
        assertThat(tab(page, "People")).hasAttribute("aria-current", "page");
        assertThat(page).hasURL(Pattern.compile("/people$"));
    }

    private Page open(Account account, String locale, String path) {
        var options = new NewContextOptions()
                .setViewportSize(1366, 860)
                .setTimezoneId("Europe/London")
                .setLocale(locale);
        Page page = server.signIn(browsers.open(options), account);
        page.navigate(server.url(path));
        return page;
    }

    private void assignElsewhere(String due) {
        server.service(Assignments.class).assign(tess, classId, "every-kind", Instant.parse(due));
    }

    private Optional<Instant> due() {
        return server.service(Assignments.class)
                .inClass(tess, classId)
                .getFirst()
                .due();
    }

    private static void type(Locator field, String text) {
        field.fill(text);
        field.press("Enter");
    }

    private static void upload(Page page, String roster) {
        press(page, "Import a roster");
        page.locator("input[type=file]").setInputFiles(new FilePayload("9b.txt", "text/plain", roster.getBytes(UTF_8)));
    }

    private static void pictures(Page page, String name) {
        assertAccessible(page);
        screenshot(page, name);
        page.setViewportSize(390, 844);
        screenshot(page, name + "-phone");
        page.setViewportSize(1366, 860);
    }
}
