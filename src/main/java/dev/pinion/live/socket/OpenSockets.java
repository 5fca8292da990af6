package dev.pinion.live.socket;

import dev.pinion.account.SignedIn;
import dev.pinion.account.SignedOut;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.handler.WebSocketHandlerDecorator;

/**
 * Closes all of an account's sockets when any of its sign-ins ends, because a socket shows its cookie only once. A page
 * that is still signed in connects again and resumes its run.
 */
@Component
class OpenSockets {
    private static final Logger LOG = LoggerFactory.getLogger(OpenSockets.class);

    private final Map<WebSocketSession, Long> owners = new ConcurrentHashMap<>();

    WebSocketHandler watched(WebSocketHandler handler) {
        return new WebSocketHandlerDecorator(handler) {
            @Override
            public void afterConnectionEstablished(WebSocketSession socket) throws Exception {
                super.afterConnectionEstablished(socket);
                owners.put(
                        socket,
                        SignedIn.account(socket.getPrincipal()).orElseThrow().id());
            }

            @Override
            public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) throws Exception {
                owners.remove(socket);
                super.afterConnectionClosed(socket, status);
            }
        };
    }

    @TransactionalEventListener(fallbackExecution = true)
    void on(SignedOut signedOut) {
        owners.forEach((socket, owner) -> {
            if (owner == signedOut.accountId()) {
                // Closing waits for the other end, which may be slow.
                Thread.startVirtualThread(() -> close(socket));
            }
        });
    }

    private static void close(WebSocketSession socket) {
        try {
            socket.close(CloseStatus.POLICY_VIOLATION);
        } catch (IOException gone) {
            LOG.debug("A socket was gone before it could be closed", gone);
        }
    }
}
