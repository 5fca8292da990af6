package dev.pinion.live.socket;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.SignIns;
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
    private final SignIns signIns;

    OpenSockets(SignIns signIns) {
        this.signIns = signIns;
    }

    WebSocketHandler watched(WebSocketHandler handler) {
        return new WebSocketHandlerDecorator(handler) {
            @Override
            public void afterConnectionEstablished(WebSocketSession socket) throws Exception {
                super.afterConnectionEstablished(socket);
                watch(socket);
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
                close(socket);
            }
        });
    }

    /** The socket may have closed since its handshake, or its sign-in may have ended, too early for either to find it here. */
    private void watch(WebSocketSession socket) {
        var signedIn = (SignedIn) requireNonNull(socket.getPrincipal());
        owners.put(socket, signedIn.getPrincipal().id());
        if (!socket.isOpen()) {
            owners.remove(socket);
        } else if (signIns.find(signedIn.getCredentials()).isEmpty()) {
            close(socket);
        }
    }

    /** Closing waits for the other end, which may be slow. */
    private static void close(WebSocketSession socket) {
        Thread.startVirtualThread(() -> {
            try {
                socket.close(CloseStatus.POLICY_VIOLATION);
            } catch (IOException gone) {
                LOG.debug("A socket was gone before it could be closed", gone);
            }
        });
    }
}
