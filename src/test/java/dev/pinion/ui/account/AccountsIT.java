package dev.pinion.ui.account;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.AccountForms.PASSWORD;
import static dev.pinion.testing.AccountForms.assertSignedIn;
import static dev.pinion.testing.AccountForms.choose;
import static dev.pinion.testing.AccountForms.enter;
import static dev.pinion.testing.AccountForms.entry;
import static dev.pinion.testing.AccountForms.register;
import static dev.pinion.testing.AccountForms.signIn;
import static dev.pinion.testing.AccountForms.signOut;
import static dev.pinion.testing.AccountForms.signUp;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.SameSiteAttribute;
import dev.pinion.account.Accounts;
import dev.pinion.account.Registration;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AccountsIT {
    private static final String ACCOUNT_COOKIE = "pinion-account";
    private static final String SESSION_COOKIE = "JSESSIONID";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void aGuestSignsUpAndReturnsToTheSamePage() {
        Page page = browsers.desktop();
        page.navigate(server.url("/?from=a%26b"));
        assertThat(page.getByText("Guest: sign up to keep your progress")).isVisible();
        Cookie asGuest = cookie(page, ACCOUNT_COOKIE);
        String guestSession = cookie(page, SESSION_COOKIE).value;
        assertThat(asGuest.httpOnly).isTrue();
        assertThat(asGuest.sameSite).isEqualTo(SameSiteAttribute.LAX);
        assertThat(asGuest.expires).as("outlives the browser").isPositive();

        signUp(page, "Ada", "Ada Lovelace");

        assertThat(page).hasURL(server.url("/?from=a%26b"));
        assertThat(cookie(page, ACCOUNT_COOKIE).expires)
                .as("ends with the browser")
                .isNegative();
        assertThat(cookie(page, ACCOUNT_COOKIE).value).isNotEqualTo(asGuest.value);
        assertThat(cookie(page, SESSION_COOKIE).value).isNotEqualTo(guestSession);
    }

    @Test
    void signingOutRevokesTheCookieAndOnlyTheRightPasswordSignsIn() {
        Page page = signedUp("grace", "Grace");
        List<Cookie> kept = page.context().cookies();

        signOut(page);
        page.context().addCookies(kept);
        page.navigate(server.url("/password"));
        assertThat(page.locator("h1")).hasText("Sign in");

        enter(page, "grace", "not her password");
        assertThat(page.locator(".site-refusal")).hasText("That username and password do not match.");
        Browsers.screenshot(page, "sign-in-refused");
        Browsers.assertAccessible(page);

        enter(page, "GRACE", PASSWORD);
        assertSignedIn(page, "Grace");
        assertThat(page).hasURL(server.url("/password"));
    }

    @Test
    void aTakenUsernameIsReportedInPlaceAndNothingTypedIsLost() {
        server.service(Accounts.class).signUp(new Registration("emmy", "Emmy", PASSWORD));
        Page page = browsers.phone(ColorScheme.DARK);
        page.navigate(server.url("/sign-up"));

        register(page, "Emmy", "Another Emmy");

        assertThat(page.locator("vaadin-text-field[invalid]")).containsText("That username is taken.");
        assertThat(entry(page, "Your name")).hasValue("Another Emmy");
        assertThat(entry(page, "Username")).isFocused();
        Browsers.screenshot(page, "sign-up-phone-dark");
        Browsers.assertAccessible(page);
    }

    @Test
    void aDisplayNameStaysText() {
        String markup = "<img src=x onerror=\"throw 'ran'\"> Zoë";
        Page page = browsers.desktop();
        page.navigate(server.url("/sign-up?next=/no-such-page"));
        register(page, "zoe", markup);
        assertSignedIn(page, markup);

        assertThat(page.locator(".site-name")).hasText(markup);
        assertThat(page.locator(".site-header img")).hasCount(0);
    }

    @Test
    void aNewPasswordSignsOutAPageThatIsOpenElsewhere() {
        Page home = signedUp("sofia", "Sofia");
        Page school = browsers.desktop();
        school.navigate(server.url("/no-such-page"));
        signIn(school, "sofia");

        choose(home, "Change password");
        entry(home, "Current password").fill(PASSWORD);
        entry(home, "New password").fill("a longer lever");
        entry(home, "New password").press("Enter");
        assertThat(home.locator("h1")).hasText("Password changed");
        home.reload();
        assertSignedIn(home, "Sofia");

        assertThat(school.locator("h1")).hasText("Sign in");
        enter(school, "sofia", "a longer lever");
        assertSignedIn(school, "Sofia");
    }

    @Test
    void theAdminLinkWorksOnceAndARestartCanTurnGuestsOff() {
        try (Server own = Server.start()) {
            Page guest = browsers.desktop();
            guest.navigate(own.url("/"));
            assertThat(guest.locator(".site-guest")).isVisible();

            guest.navigate("about:blank");

            String setupLink = own.setupLink();
            Page admin = browsers.desktop();
            admin.navigate(setupLink);
            register(admin, "head", "Head Teacher");
            assertSignedIn(admin, "Head Teacher");
            admin.navigate(setupLink);
            assertThat(admin.locator("h1")).hasText("This link no longer works");
            admin.navigate("about:blank");

            own.restart("--no-guests");

            assertThat(own.output()).doesNotContain("one-time link");
            admin.navigate(own.url("/"));
            assertSignedIn(admin, "Head Teacher");
            for (Page visitor : List.of(guest, browsers.desktop())) {
                visitor.navigate(own.url("/lessons/first-gears"));
                assertThat(visitor).hasURL(own.url("/sign-in?next=%2Flessons%2Ffirst-gears"));
                assertThat(visitor.locator("h1")).hasText("Sign in");
            }
        }
    }

    @Test
    void theSocketOpensOnlyFromThisSitesOwnPages() {
        Cookie account = cookie(signedUp("chien", "Chien-Shiung"), ACCOUNT_COOKIE);

        assertThat(handshake(account, "http://127.0.0.1:" + server.port())).isEqualTo(101);
        assertThat(handshake(account, "http://elsewhere.invalid")).isEqualTo(403);
    }

    private int handshake(Cookie account, String origin) {
        try (HttpClient client = HttpClient.newHttpClient()) {
            client.newWebSocketBuilder()
                    .header("Cookie", account.name + "=" + account.value)
                    .header("Origin", origin)
                    .buildAsync(URI.create("ws://127.0.0.1:" + server.port() + "/live"), new WebSocket.Listener() {})
                    .join()
                    .abort();
            return 101;
        } catch (CompletionException e) {
            if (e.getCause() instanceof WebSocketHandshakeException refusal) {
                return refusal.getResponse().statusCode();
            }
            throw e;
        }
    }

    private Page signedUp(String username, String displayName) {
        Page page = server.signIn(
                browsers.desktop(),
                server.service(Accounts.class).signUp(new Registration(username, displayName, PASSWORD)));
        page.navigate(server.url("/no-such-page"));
        assertSignedIn(page, displayName);
        return page;
    }

    private static Cookie cookie(Page page, String name) {
        return page.context().cookies().stream()
                .filter(cookie -> cookie.name.equals(name))
                .findFirst()
                .orElseThrow();
    }
}
