package dev.pinion.ui.gateway;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.AccountForms.entry;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pinion.account.Account;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.connect.Connection;
import dev.pinion.connect.Connections;
import dev.pinion.connect.lti.DynamicRegistration;
import dev.pinion.connect.lti.LmsConnections;
import dev.pinion.connect.lti.ToolKeys;
import dev.pinion.connect.oidc.Provider;
import dev.pinion.connect.oidc.Providers;
import dev.pinion.connect.oidc.SchoolRule;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.OidcProvider;
import dev.pinion.testing.Server;
import dev.pinion.testing.lms.Course;
import dev.pinion.testing.lms.TestLms;
import java.time.Clock;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Signing in against {@link OidcProvider}, a certified implementation. */
class ProviderIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    @AutoClose
    private final Server server = Server.startWithTestLessons();

    private final String issuer = OidcProvider.shared().issuer();

    @Test
    void aSlipAnLmsLaunchAndASchoolAccountEndAsOneRecord() {
        addByHand();
        Account teacher = server.person("tess", "Tess Okafor", Role.TEACHER);
        long classId = server.service(Classes.class).create(teacher, "9b").id();
        PasswordSlip slip = server.service(People.class).create(server.admin(), "ada", "Ada", Role.STUDENT);
        server.service(People.class)
                .addToClass(server.admin(), classId, slip.account().id());
        Page staff = server.signIn(browsers.desktop(), teacher);
        staff.navigate(server.url("/classes/" + classId + "/people"));
        press(staff, "Link code: Ada");
        String code = staff.locator(".link-code").textContent();
        screenshot(staff, "link-code");

        Page page = browsers.phone();
        page.navigate(server.url(
                "/join/" + server.service(JoinCodes.class).of(teacher, classId).text()));
        assertThat(page.getByText("Sign in with School")).isVisible();
        picture(page, "sign-in-provider");
        signIn(page, "School", "ada");
        assertThat(page.locator("h1")).hasText("Welcome to Pinion");
        picture(page, "welcome");
        press(page, "I have a link code");
        entry(page, "Link code").fill(code);
        press(page, "Continue");
        assertThat(page.locator(".ruled-list")).containsText(Pattern.compile("ada.angstrom.*Adaada"));
        picture(page, "combine");
        press(page, "Yes, combine them");
        assertThat(page.locator("h1")).hasText("Ways to sign in");

        try (var lms = connectLms()) {
            Course course = lms.course("Physics").enrol("Ada Ångström", Course.LEARNER);
            Course.Link link = course.addLink("Gears", server.url("/lti/lessons/first-gears"), true);
            page.navigate(lms.linkPage(link, "ada", false));
            AccountForms.choose(page, "Ways to sign in");
            press(page, "Link: School");
            answerProvider(page, "ada");
            press(page, "Yes, combine them");
            assertThat(page.locator(".ruled-list strong")).hasText(new String[] {"School", "Moodle"});
            picture(page, "ways-in");
        }
        server.signIn(staff, server.admin()).navigate(server.url("/people"));
        press(staff, "Sign-ins: Ada");
        assertThat(staff.locator(".ruled-list li")).hasCount(2);
        screenshot(staff, "people-sign-ins");
        press(staff, "Unlink: School");
        press(staff, "Unlink");
        assertThat(page.locator("h1")).hasText("Sign in");
        Assertions.assertThat(server.service(People.class).all(server.admin()))
                .extracting(person -> person.account().username())
                .containsExactly("ada", "admin", "tess");
        Assertions.assertThat(server.service(Classes.class).joinedBy(slip.account()))
                .hasSize(2);
    }

    @Test
    void onlyTheSchoolsOwnGetInAndNeverAsAnAdmin() {
        add("Domain", "hd", SchoolRule.Claim.HOSTED_DOMAIN, "school.example", OidcProvider.SECRET);
        add("Tenant", "tid", SchoolRule.Claim.TENANT, OidcProvider.TENANT, OidcProvider.SECRET);
        add("Expired", "email", SchoolRule.Claim.EMAIL_DOMAIN, "school.example", "an expired secret");
        Page page = browsers.desktop();
        refused(page, "Domain", "lookalike", "not one of this school’s");
        refused(page, "Tenant", "visitor", "not one of this school’s");
        refused(page, "Expired", "ada", "client secret may be wrong");
        Assertions.assertThat(server.service(People.class).all(server.admin())).hasSize(1);

        page.navigate(server.url("/sign-in"));
        signIn(page, "Domain", "admin");
        assertThat(page.locator(".site-whose")).containsText("alex.admin");
        assertThat(page.locator(".site-links")).isHidden();
        press(page, "I have a password or a slip");
        AccountForms.enter(page, "admin", AccountForms.PASSWORD);
        press(page, "Yes, combine them");
        assertThat(page.locator(".site-links")).containsText("Connections");
        AccountForms.signOut(page);
        refused(page, "Domain", "admin", "an admin’s account");

        page.navigate(server.url("/connections"));
        AccountForms.enter(page, "admin", AccountForms.PASSWORD);
        assertThat(page.locator(".connection:has-text('Expired')")).containsText("client secret may be wrong");
        Assertions.assertThat(page.content()).doesNotContain(OidcProvider.SECRET, "an expired secret");
        picture(page, "connections-providers");
    }

    @Test
    void linkingNeedsARecentSignInAndAnAnswerWorksOnlyInItsOwnBrowser() {
        add("Tenant", "tid", SchoolRule.Claim.TENANT, OidcProvider.TENANT, OidcProvider.SECRET);
        Page page = server.signIn(browsers.desktop(), server.person("tess", "Tess Okafor", Role.TEACHER));
        server.service(JdbcClient.class)
                .sql("update sign_in set proved_at = null")
                .update();
        page.navigate(server.url("/account"));
        press(page, "Link: Tenant");
        entry(page, "Password").fill(AccountForms.PASSWORD);
        press(page, "Continue");
        answerProvider(page, "ada");
        assertThat(page.locator(".ruled-list")).containsText("TenantAda Ångström");
        AccountForms.signOut(page);

        page.navigate(server.url("/classes"));
        signIn(page, "Tenant", "ada");
        assertThat(page.locator("h1")).hasText("Classes");
        AccountForms.signOut(page);

        page.navigate(server.url("/sign-up?next=/classes"));
        press(page, "Sign in with Tenant");
        page.getByText("Cancel").click();
        assertThat(page.getByText("Go back")).hasAttribute("href", "/sign-in?next=%2Fclasses");
        page.getByText("Go back").click();

        press(page, "Sign in with Tenant");
        assertThat(page.locator("[name=login]")).isVisible();
        page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setDomain("127.0.0.1"));
        answerProvider(page, "ada");
        assertThat(page.locator("main")).containsText("begun in another browser");
    }

    private void addByHand() {
        Page admin = server.signIn(browsers.desktop(), server.admin());
        admin.navigate(server.url("/connections"));
        press(admin, "Add a provider");
        admin.locator("vaadin-select:visible").click();
        admin.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Another"))
                .click();
        entry(admin, "Issuer").fill(issuer + "/mistyped");
        entry(admin, "Name").fill("School");
        entry(admin, "Client ID").fill("email");
        entry(admin, "Client secret").fill(OidcProvider.SECRET);
        entry(admin, "The school’s domains").fill("@school.example");
        press(admin, "Save");
        assertThat(admin.locator(".field-error")).containsText("could not read the provider’s configuration");
        screenshot(admin, "provider-dialog");
        entry(admin, "Issuer").fill(issuer);
        entry(admin, "Issuer").press("Enter");
        assertThat(admin.locator(".connection")).containsText("For verified email addresses at school.example");
        admin.close();
    }

    private void add(String name, String clientId, SchoolRule.Claim claim, String values, String secret) {
        var connection = new Connection(0, name, Connection.Status.ACTIVE, issuer, clientId);
        server.service(Providers.class)
                .save(server.admin(), new Provider(connection, SchoolRule.parse(claim, values)), secret);
    }

    private TestLms connectLms() {
        var lms = new TestLms(
                TestLms.Mode.MOODLE,
                Clock.systemUTC(),
                address -> server.service(ToolKeys.class).published());
        LmsConnections connections = server.service(LmsConnections.class);
        String link = connections.registrationLink(server.admin()).replaceFirst(".*/", "");
        server.service(DynamicRegistration.class).register(link, lms.url("/configuration"), lms.registrationToken());
        server.service(Connections.class)
                .setActive(
                        server.admin(),
                        connections.all(server.admin()).getFirst().lms().id(),
                        true);
        return lms;
    }

    private void refused(Page page, String provider, String login, String cause) {
        page.navigate(server.url("/sign-in"));
        signIn(page, provider, login);
        assertThat(page.locator("main")).containsText(cause);
    }

    private void signIn(Page page, String provider, String login) {
        press(page, "Sign in with " + provider);
        answerProvider(page, login);
    }

    /** It asks who they are each time, and asks for consent unless it has had it. */
    private void answerProvider(Page page, String login) {
        page.locator("[name=login]").fill(login);
        page.locator("[name=password]").fill("any");
        press(page, "Sign-in");
        Locator consent = page.locator("form:has([value=consent]) button");
        assertThat(consent.or(page.locator("main"))).isVisible();
        if (consent.isVisible()) {
            consent.click();
        }
    }

    private static void picture(Page page, String name) {
        screenshot(page, name);
        assertAccessible(page);
    }
}
