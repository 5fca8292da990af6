package dev.pinion.live.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.SignIns;
import dev.pinion.account.SignedIn;
import dev.pinion.testing.School;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;
import org.springframework.web.socket.handler.TextWebSocketHandler;
import org.springframework.web.socket.handler.WebSocketSessionDecorator;

class OpenSocketsTest {
    @Test
    void aSignInThatEndsDuringTheHandshakeLeavesNoSocketOpen(@TempDir Path lessons) throws Exception {
        try (var school = new School(lessons)) {
            SignIns signIns = school.get(SignIns.class);
            Account ada = school.student("Ada");
            String token = signIns.open(ada);
            var closed = new CompletableFuture<CloseStatus>();
            var handshake = new StandardWebSocketSession(null, null, null, null, new SignedIn(ada, token));
            var socket = new WebSocketSessionDecorator(handshake) {
                @Override
                public boolean isOpen() {
                    return !closed.isDone();
                }

                @Override
                public void close(CloseStatus status) {
                    closed.complete(status);
                }
            };

            signIns.close(token);
            new OpenSockets(signIns).watched(new TextWebSocketHandler()).afterConnectionEstablished(socket);

            assertThat(closed).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(CloseStatus.POLICY_VIOLATION);
        }
    }
}
