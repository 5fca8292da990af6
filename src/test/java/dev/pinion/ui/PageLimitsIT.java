package dev.pinion.ui;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.http.HttpClient;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PageLimitsIT {
    private static final int ROOM = 24;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final HttpClient client = HttpClient.newHttpClient();

    @AutoClose
    private final Server server = Server.startWithRoomFor(ROOM);

    @Test
    void anAccountsOldestTabAndThenANodesGuestsGiveWayWithAMessage() {
        Account ada = server.person("ada", "Ada", Role.STUDENT);
        Page oldest = server.signIn(browsers.desktop(), ada);
        String address = server.url("/lessons/first-gears/meet");
        var greeted = new AtomicBoolean();
        oldest.onWebSocket(socket -> socket.onFrameReceived(
                frame -> greeted.compareAndSet(false, socket.url().contains("v-r=push"))));
        oldest.navigate(address);
        assertThat(oldest.locator("pinion-stage")).isVisible();
        // Until then it counts as a tab that has lost its browser.
        oldest.waitForCondition(greeted::get);

        // Tabs that have lost their browser go first, without a word.
        openPages(25, ada, false);
        Assertions.assertThat(pages()).isEqualTo(PageLimits.MAX_FOR_EACH_ACCOUNT);
        assertThat(oldest.locator("pinion-stage")).isVisible();

        openPages(PageLimits.MAX_FOR_EACH_ACCOUNT, ada, true);
        assertThat(oldest.locator("h1")).hasText("This tab was closed");
        Browsers.screenshot(oldest, "page-closed");
        Browsers.assertAccessible(oldest);
        oldest.getByText("Open the page again").click();
        assertThat(oldest).hasURL(address);
        assertThat(oldest.locator("pinion-stage")).isVisible();

        openPages(ROOM - PageLimits.MAX_FOR_EACH_ACCOUNT, null, true);
        Page late = browsers.phone();
        await().pollInSameThread().until(() -> visitor(null).get("/").statusCode() == 503);
        late.navigate(server.url("/"));
        assertThat(late.locator("h1")).hasText("The server is full");
        Browsers.screenshot(late, "server-full");
        late.locator("a:text-is('Sign in')").click();
        assertThat(late.locator("h1")).hasText("Sign in");

        Assertions.assertThat(visitor(server.person("ben", "Ben", Role.STUDENT)).open("/"))
                .contains("Ben");
        Assertions.assertThat(pages()).isEqualTo(ROOM);
        assertThat(oldest.locator("pinion-stage")).isVisible();
    }

    @Test
    void neitherAFloodOfSignInPagesNorAGuestKeepsOthersOut() {
        List<PlainVisitor> floods =
                Stream.generate(() -> visitor(null)).limit(ROOM + 2).toList();
        for (PlainVisitor flood : floods) {
            flood.open("/sign-in");
            flood.connectPush();
        }
        PlainVisitor loading = visitor(server.person("ben", "Ben", Role.STUDENT));
        loading.open("/password");

        Assertions.assertThat(visitor(null).open("/sign-in")).contains("Username");
        Assertions.assertThat(visitor(null).open("/")).contains("first-gears");
        Assertions.assertThat(loading.submit(Map.of())).doesNotContain("sessionExpired");
        await("a closed page leaves its session")
                .until(() -> floods.getFirst().submit(Map.of()).contains("sessionExpired"));
        Assertions.assertThat(pages()).isEqualTo(ROOM);
    }

    /** With no account, each is a new guest's. */
    private void openPages(int count, Account account, boolean connected) {
        for (int page = 0; page < count; page++) {
            PlainVisitor visitor = visitor(account);
            visitor.open("/");
            if (connected) {
                visitor.connectPush();
            }
        }
    }

    private PlainVisitor visitor(Account account) {
        var visitor = new PlainVisitor(client, server.url("/"), Map.of());
        return account == null
                ? visitor
                : visitor.carrying(
                        AccountCookie.NAME, server.service(SignIns.class).open(account));
    }

    private int pages() {
        return (int) server.service(MeterRegistry.class)
                .get("pinion.pages.open")
                .gauge()
                .value();
    }
}
