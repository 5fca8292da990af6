package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The requests that a TLS proxy would pass on, and the headers that go back. */
class ProxyIT {
    private static final String PUBLIC = "https://physics.example:8443";

    @AutoClose
    private static final Server SERVER = Server.start("--proxy", "127.0.0.1", "--proxy", "10.1.0.0/16");

    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    @Test
    void cookiesAreSecureAndHiddenFromScripts() {
        PlainVisitor visitor = proxied(SERVER, "192.0.2.1");
        visitor.open("/");

        assertThat(visitor.cookieHeaders())
                .containsOnlyKeys("JSESSIONID", "pinion-account")
                .allSatisfy((name, header) -> assertThat(header).contains("; Secure", "; HttpOnly", "; SameSite=Lax"));
    }

    @Test
    void aPageCannotBeFramedAndRunsOnlyItsOwnScripts() {
        PlainVisitor visitor = proxied(SERVER, "192.0.2.1");
        HttpResponse<String> page = visitor.get("/");

        assertThat(header(page, "Strict-Transport-Security")).isEqualTo("max-age=31536000");
        assertThat(header(page, "X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(header(page, "X-Frame-Options")).isEqualTo("DENY");
        assertThat(header(page, "Referrer-Policy")).isEqualTo("same-origin");
        String nonce = Jsoup.parse(page.body()).expectFirst("script").attr("nonce");
        assertThat(header(page, "Content-Security-Policy"))
                .contains("default-src 'self';", "frame-ancestors 'none'")
                .contains("script-src 'self' 'unsafe-eval' 'nonce-" + nonce + "';");
        assertThat(visitor.get("/").body()).doesNotContain(nonce);
    }

    @Test
    void socketsOpenOnlyForThisSitesPages() {
        PlainVisitor visitor = proxied(SERVER, "192.0.2.1");
        visitor.open("/");
        List<String> others = List.of(
                "https://other.example:8443", "https://physics.example", "http://physics.example:8443", "null", "::");

        for (String path : List.of("/live", "/live/wall/1", visitor.pushPath())) {
            assertThat(handshake(visitor, path, PUBLIC)).as(path).isEqualTo(101);
            assertThat(others)
                    .as(path)
                    .allSatisfy(
                            other -> assertThat(handshake(visitor, path, other)).isEqualTo(403));
        }
        var polling = new PlainVisitor(CLIENT, SERVER.url("/"), Map.of("Origin", "https://other.example"));
        assertThat(polling.get("/VAADIN/push?v-r=push").statusCode()).isEqualTo(403);
    }

    @Test
    void withoutTheFlagNoForwardedHeaderIsBelieved() {
        PlainVisitor visitor = proxied(Server.shared(), "192.0.2.1");
        visitor.open("/");

        assertThat(visitor.get("/").headers().map()).doesNotContainKey("strict-transport-security");
        assertThat(visitor.cookieHeaders().values()).hasSize(2).noneMatch(header -> header.contains("Secure"));
        assertThat(handshake(visitor, "/live", PUBLIC)).isEqualTo(403);
    }

    @Test
    void guessesCountAgainstTheAddressThatTheProxySawAndNotOneThatTheClientClaims() {
        // Each from a new browser. The margin is for tries that come back meanwhile.
        List<String> answers = IntStream.range(0, 30)
                .mapToObj(claimed -> guess("198.51.100." + claimed + ", 192.0.2.7, 10.1.2.3"))
                .toList();

        assertThat(answers.subList(0, 20)).allMatch(answer -> answer.contains("do not match"));
        assertThat(answers).anyMatch(answer -> answer.contains("Too many wrong passwords. Try again in"));
        assertThat(guess("192.0.2.8")).contains("do not match");
    }

    @Test
    void joinLinksCannotBeGuessedAtSpeed() {
        PlainVisitor visitor = proxied(SERVER, "192.0.2.9");

        List<String> answers = IntStream.range(0, 15)
                .mapToObj(guess -> visitor.open("/join/ABCD-" + guess))
                .toList();

        assertThat(answers.getFirst()).contains("mistyped or has expired");
        assertThat(answers).anyMatch(answer -> answer.contains("Too many wrong codes. Try again in"));
    }

    private static String guess(String forwardedFor) {
        PlainVisitor visitor = proxied(SERVER, forwardedFor);
        visitor.open("/sign-in");
        return visitor.submit(Map.of("Username", "ada", "Password", "a wild guess"));
    }

    private static PlainVisitor proxied(Server server, String forwardedFor) {
        return new PlainVisitor(
                CLIENT,
                server.url("/"),
                Map.of(
                        "X-Forwarded-For", forwardedFor,
                        "X-Forwarded-Proto", "https",
                        "X-Forwarded-Host", "physics.example",
                        "X-Forwarded-Port", "8443"));
    }

    private static int handshake(PlainVisitor visitor, String path, String origin) {
        try {
            visitor.connect(path, origin).join().abort();
            return 101;
        } catch (CompletionException refused) {
            return ((WebSocketHandshakeException) refused.getCause())
                    .getResponse()
                    .statusCode();
        }
    }

    private static String header(HttpResponse<?> response, String name) {
        return String.join(", ", response.headers().allValues(name));
    }
}
