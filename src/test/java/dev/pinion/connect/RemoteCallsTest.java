package dev.pinion.connect;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.testing.lms.Exchange;
import dev.pinion.testing.lms.LoopbackServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpMethod;
import org.springframework.mock.env.MockEnvironment;

class RemoteCallsTest {
    private static final int SHORT_MILLIS = 300;
    private static final int AMPLE_MILLIS = 60_000;

    @Test
    void anAnswerThatNeverBeginsIsGivenUp() {
        assertFails(SHORT_MILLIS, exchange -> {}, "did not answer in time");
    }

    @Test
    void anAnswerThatTricklesForEverIsGivenUp() {
        assertFails(SHORT_MILLIS, exchange -> stream(exchange, 1, Duration.ofMillis(20)), "did not answer in time");
    }

    @Test
    void anAnswerThatPoursForEverIsCutOff() {
        assertFails(AMPLE_MILLIS, exchange -> stream(exchange, 65_536, Duration.ZERO), "more than 4 MB");
    }

    @Test
    void aRedirectIsNotFollowed() {
        assertFails(
                AMPLE_MILLIS,
                exchange -> {
                    exchange.http().getResponseHeaders().set("Location", "/elsewhere");
                    exchange.answer(exchange.path().equals("/") ? 302 : 200, "text/plain", "");
                },
                "redirect");
    }

    @Test
    void anErrorIsQuotedWithoutTheTokenInIt() {
        assertFails(
                AMPLE_MILLIS,
                exchange -> exchange.answerJson(
                        401, Map.of("error_description", "Bad token eyJ" + "a.b".repeat(20) + " given")),
                "refused (HTTP 401): “Bad token … given”");
    }

    private static void assertFails(int millis, Consumer<Exchange> handler, String cause) {
        var calls = new RemoteCalls(new PublicUrl(new MockEnvironment()), millis);
        try (var server = new LoopbackServer(handler)) {
            assertThatThrownBy(() -> calls.call(HttpMethod.GET, server.url("/"), headers -> {}, ""))
                    .isInstanceOf(RemoteFailure.class)
                    .hasMessageContaining(cause);
        } finally {
            calls.destroy();
        }
    }

    private static void stream(Exchange exchange, int bytes, Duration pause) {
        try {
            exchange.http().sendResponseHeaders(200, 0);
            while (true) {
                exchange.http().getResponseBody().write(new byte[bytes]);
                exchange.http().getResponseBody().flush();
                Thread.sleep(pause);
            }
        } catch (IOException | InterruptedException expected) {
            // The caller has hung up.
        }
    }
}
