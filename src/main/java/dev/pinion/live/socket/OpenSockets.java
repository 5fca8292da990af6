package dev.pinion.live.socket;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.SignIns;
import dev.pinion.account.SignedIn;
import dev.pinion.account.SignedOut;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
 * that is still signed in connects again and resumes its run. It also limits their number, since one needs no page.
 */
@Component
class OpenSockets {
    private static final Logger LOG = LoggerFactory.getLogger(OpenSockets.class);

    /** Two for each page that an account may have, and some whose loss has not yet been noticed. */
    static final int MAX_FOR_EACH_ACCOUNT = 60;

    /** Past this many on the node, guests get no more. It is more than two for each page that the node may have. */
    private static final long MAX_WITH_GUESTS = Runtime.getRuntime().maxMemory() / 500_000;

    /** Oldest first. */
    private final Map<WebSocketSession, Long> owners = Collections.synchronizedMap(new LinkedHashMap<>());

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
        socketsOf(signedOut.accountId()).forEach(socket -> close(socket, CloseStatus.POLICY_VIOLATION));
    }

    private List<WebSocketSession> socketsOf(long account) {
        var sockets = new ArrayList<WebSocketSession>();
        owners.forEach((socket, owner) -> {
            if (owner == account) {
                sockets.add(socket);
            }
        });
        return sockets;
    }

    /** An account's oldest socket is the likeliest to be dead. */
    private void keepWithinLimits(WebSocketSession socket, Account owner) {
        List<WebSocketSession> own = socketsOf(owner.id());
        if (own.size() > MAX_FOR_EACH_ACCOUNT) {
            owners.remove(own.getFirst());
            close(own.getFirst(), CloseStatus.SERVICE_OVERLOAD);
        } else if (owner.guest() && owners.size() > MAX_WITH_GUESTS) {
            close(socket, CloseStatus.SERVICE_OVERLOAD);
        }
    }

    /** The socket may have closed since its handshake, or its sign-in may have ended, too early for either to find it here. */
    private void watch(WebSocketSession socket) {
        var signedIn = (SignedIn) requireNonNull(socket.getPrincipal());
        owners.put(socket, signedIn.getPrincipal().id());
        if (!socket.isOpen()) {
            owners.remove(socket);
        } else if (signIns.find(signedIn.getCredentials()).isEmpty()) {
            close(socket, CloseStatus.POLICY_VIOLATION);
        } else {
            keepWithinLimits(socket, signedIn.getPrincipal());
        }
    }

    /** Closing waits for the other end, which may be slow. */
    private static void close(WebSocketSession socket, CloseStatus status) {
        Thread.startVirtualThread(() -> {
            try {
                socket.close(status);
            } catch (IOException gone) {
                LOG.debug("A socket was gone before it could be closed", gone);
            }
        });
    }
}
