package dev.pinion.ui.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.AccountForms.entry;
import static dev.pinion.testing.Clicks.press;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Drafts;
import dev.pinion.classroom.Classes;
import dev.pinion.connect.lti.ToolKeys;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A colleague is given a class and a lesson, on a site that has a public address and an LMS that was entered by hand. */
class SharingIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    @AutoClose
    private final Server server = Server.startWithTestLessons("--public-url", "HTTPS://Physics.example:443/");

    @Test
    void aTeacherAddsACoTeacherAndAnEditor() {
        Account tess = server.person("tess", "Tess Okafor", Role.TEACHER);
        Account theo = server.person("theo", "Theo Marsh", Role.TEACHER);
        long classId = server.service(Classes.class).create(tess, "9b").id();
        Page page = server.signIn(browsers.desktop(), tess);
        page.navigate(server.url("/classes/" + classId + "/people"));
        assertThat(page.locator(".join-link a")).containsText("https://physics.example/join/");
        addTheo(page);

        page.navigate(server.url(
                "/studio/" + server.service(Drafts.class).create(tess, "Wheels").id()));
        page.getByText("More", new Page.GetByTextOptions().setExact(true)).click();
        page.getByRole(AriaRole.MENUITEM, new Page.GetByRoleOptions().setName("Editors"))
                .click();
        addTheo(page);
        Browsers.screenshot(page, "editors");

        Assertions.assertThat(server.service(Classes.class).managedBy(theo)).hasSize(1);
        Assertions.assertThat(server.service(Drafts.class).editableBy(theo)).hasSize(1);
    }

    @Test
    void anAdminConnectsAnLmsByHandOnAPhone() {
        Page page = server.signIn(browsers.phone(), server.admin());
        page.navigate(server.url("/connections"));
        page.getByText("What to enter in the LMS by hand").click();
        assertThat(page.locator(".connection-details code"))
                .hasText(Stream.of("login", "launch", "jwks")
                        .map(path -> "https://physics.example/lti/" + path)
                        .toArray(String[]::new));
        press(page, "Connect by hand");
        entry(page, "Name").fill("Moodle");
        entry(page, "Issuer").fill(" https://moodle.example ");
        entry(page, "Client ID").fill("abc");
        entry(page, "Authentication URL").fill("https://moodle.example/mod/lti/auth.php");
        entry(page, "Public key set URL").fill("https://moodle.example/mod/lti/certs.php");
        entry(page, "Access token URL").fill("http://moodle.example/mod/lti/token.php");
        press(page, "Save");
        assertThat(page.locator(".field-error")).hasText("The access token URL must start with https://.");
        assertThat(page.locator(".field-error")).isInViewport();
        Browsers.screenshot(page, "lms-dialog-phone");
        entry(page, "Access token URL").fill("https://moodle.example/mod/lti/token.php");
        press(page, "Save");

        assertThat(page.locator(".connection")).containsText("Pinion calls it only at https://moodle.example");
        Browsers.screenshot(page, "connections-phone");
        Browsers.assertAccessible(page);

        String before = server.service(ToolKeys.class).published();
        press(page, "Replace the key: Pinion’s signing key");
        press(page, "Replace key");
        page.waitForCondition(() -> !server.service(ToolKeys.class).published().equals(before));
        press(page, "Switch off: Moodle");
        assertThat(page.locator(".connection .badge")).hasText("Off");
        press(page, "Remove: Moodle");
        press(page, "Remove");
        assertThat(page.locator(".connection")).hasCount(0);
    }

    private static void addTheo(Page page) {
        page.locator(".colleague-picker vaadin-select").click();
        page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Theo Marsh"))
                .click();
        press(page, "Add");
        assertThat(page.locator(".ruled-list")).containsText("Theo Marsh");
    }
}
