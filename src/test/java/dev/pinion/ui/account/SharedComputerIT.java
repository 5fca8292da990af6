package dev.pinion.ui.account;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.AccountForms.PASSWORD;
import static dev.pinion.testing.AccountForms.assertSignedIn;
import static dev.pinion.testing.AccountForms.enter;
import static dev.pinion.testing.AccountForms.entry;
import static dev.pinion.testing.AccountForms.link;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Cookie;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.ui.AccountCookie;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One browser, and several people who sit down at it in turn. */
class SharedComputerIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void workThatIsDeclinedOrLeftBehindWaitsForItsOwner() {
        member("shared-bea", "Bea");
        member("shared-ann", "Ann");
        Page page = browsers.phone();
        earnTheFirstStep(page);

        page.navigate(server.url("/sign-in"));
        enter(page, "shared-bea", PASSWORD);
        assertThat(page.locator("h1")).hasText("Is this your work?");
        assertThat(page.locator(".site-work"))
                .containsText(Pattern.compile("Last worked on .*First gears: 1 of 3 steps and 1 task done"));
        Browsers.screenshot(page, "guest-work-phone");
        Browsers.assertAccessible(page);
        press(page, "No, it is not mine");
        assertThat(page.locator("h1")).containsText("Learn game physics");

        AccountForms.signOut(page);
        page.navigate(server.url("/"));
        assertThat(page.locator("h1")).hasText("Welcome back");
        Browsers.screenshot(page, "course-guest-phone");

        link(page, "Start afresh").click();
        assertThat(page.locator(".site-work")).isVisible();
        Browsers.screenshot(page, "start-afresh-phone");
        press(page, "Start afresh");
        assertThat(page.locator("h1")).containsText("Learn game physics");

        AccountForms.signIn(page, "shared-bea");
        assertThat(page.locator("h1")).containsText("Learn game physics");
        AccountForms.signOut(page);
        page.navigate(server.url("/"));
        assertThat(page.locator("h1")).containsText("Learn game physics");

        page.navigate(server.url("/sign-in"));
        enter(page, "shared-ann", PASSWORD);
        AccountForms.claimWork(page);
        assertSignedIn(page, "Ann");
        assertThat(page.locator("h1")).hasText("Welcome back");
    }

    @Test
    void aTabThatTheGuestLeftOpenPassesToWhoeverSignsUp() {
        Page left = browsers.desktop();
        LessonDriver lesson = earnTheFirstStep(left);

        Page page = left.context().newPage();
        page.navigate(server.url("/sign-up"));
        AccountForms.register(page, "shared-cal", "Cal");
        assertThat(page.locator("h1")).hasText("Is this your work?");
        Browsers.screenshot(page, "guest-work");

        assertSignedIn(left, "Cal");
        lesson.awaitStates("open", "locked", "locked");
    }

    @Test
    void carryingOnAsAGuestInASecondTabKeepsWhatWasDoneInTheFirst() {
        Page page = browsers.desktop();
        page.context().addCookies(List.of(new Cookie(AccountCookie.NAME, "ended").setUrl(server.url("/"))));
        Page stale = page.context().newPage();
        for (Page tab : List.of(page, stale)) {
            tab.navigate(server.url("/lessons/first-gears"));
            assertThat(tab.locator("main")).containsText("You have been signed out");
        }
        press(page, "Continue as a guest");
        new LessonDriver(page).awaitStep("meet");
        earnTheFirstStep(page);

        press(stale, "Continue as a guest");

        new LessonDriver(stale).awaitStates("done", "open", "locked");
    }

    @Test
    void eachWayInSaysWhoseAccountItIs() {
        Page page = server.signIn(browsers.desktop(), member("shared-tess", "Tess"));
        PasswordSlip slip = server.service(Accounts.class).createWithSlip("shared-dee", "Dee", Role.STUDENT);
        for (String address : List.of("/join", "/password", "/sign-up", "/sign-in")) {
            page.navigate(server.url(address));
            assertThat(page.locator(".site-whose")).containsText("You are signed in as Tess (shared-tess).");
        }
        Browsers.screenshot(page, "already-signed-in");
        Browsers.assertAccessible(page);

        press(page, "Not you?");
        enter(page, "shared-dee", slip.password());
        assertThat(page.locator(".site-whose")).containsText("This is the account of Dee (shared-dee).");
        Browsers.screenshot(page, "choose-password");
        press(page, "Not you?");
        assertThat(entry(page, "Username")).isEmpty();
    }

    @Test
    void aSignInLastsWhileKeysArePressedAndThenEndsUnlessTheDeviceIsOwn() {
        Account eve = member("shared-eve", "Eve");
        Page school = browsers.desktop();
        school.clock().install();
        school.navigate(server.url("/sign-in?next=/lessons/first-gears/meet"));
        enter(school, "shared-eve", PASSWORD);
        new LessonDriver(school).stage();
        Page home = browsers.desktop();
        home.navigate(server.url("/sign-in"));
        entry(home, "This is my own device").check();
        enter(home, "shared-eve", PASSWORD);
        assertSignedIn(home, "Eve");
        Assertions.assertThat(cookie(home).expires).as("outlives the browser").isPositive();

        letPass(eve, 110);
        school.clock().setSystemTime(System.currentTimeMillis() + 120_000);
        school.waitForResponse("**/in-use", () -> school.keyboard().press("Shift"));
        letPass(eve, 110);
        school.reload();
        assertSignedIn(school, "Eve");

        letPass(eve, 121);
        school.reload();
        assertThat(school.locator(".site-card")).containsText("You have been signed out.");
        Browsers.screenshot(school, "signed-out");
        home.reload();
        assertSignedIn(home, "Eve");

        press(school, "Continue as a guest");
        assertThat(school.locator(".site-guest")).isVisible();
    }

    @Test
    void aGuestsCookieIsRenewedAsItIsUsed() {
        Page page = browsers.desktop();
        page.navigate(server.url("/"));
        assertThat(page.locator(".site-guest")).isVisible();
        double tomorrow = (double) Instant.now().plus(Duration.ofDays(1)).getEpochSecond();
        page.context().addCookies(List.of(cookie(page).setExpires(tomorrow)));

        page.reload();

        assertThat(page.locator(".site-guest")).isVisible();
        Assertions.assertThat(cookie(page).expires)
                .isGreaterThan(tomorrow + Duration.ofDays(365).toSeconds());
    }

    private LessonDriver earnTheFirstStep(Page page) {
        LessonDriver lesson = LessonDriver.open(page, server, "first-gears", "meet");
        lesson.stage().setNumber("drive", 3).play().awaitGoal("clockwise");
        return lesson.awaitStates("done", "open", "locked");
    }

    private Account member(String username, String displayName) {
        return server.service(Accounts.class).signUp(new Registration(username, displayName, PASSWORD));
    }

    /** The server's clock is shared with other tests, so the account's sign-ins are made older instead. */
    private void letPass(Account account, int minutes) {
        server.service(JdbcClient.class)
                .sql("update sign_in set expires_at = expires_at - interval '%d' minute where account_id = ?"
                        .formatted(minutes))
                .param(account.id())
                .update();
    }

    private static Cookie cookie(Page page) {
        return page.context().cookies().stream()
                .filter(cookie -> cookie.name.equals(AccountCookie.NAME))
                .findFirst()
                .orElseThrow();
    }

    private static void press(Page page, String button) {
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button))
                .click();
    }
}
