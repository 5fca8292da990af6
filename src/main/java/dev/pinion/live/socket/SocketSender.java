package dev.pinion.live.socket;

import dev.pinion.live.protocol.Outbox;
import jakarta.websocket.SendHandler;
import jakarta.websocket.Session;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends through the container's own session, because every send of Spring's blocks the calling thread. */
final class SocketSender implements Outbox.Wire {
    private static final Logger LOG = LoggerFactory.getLogger(SocketSender.class);

    /** A page that reads nothing for this long loses its socket. Its run waits for it as after any other drop. */
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(20);

    /** Pages ping every five seconds, or once a minute from a background tab. */
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(3);

    private final Session session;

    SocketSender(Session session) {
        this.session = session;
        session.setMaxIdleTimeout(IDLE_TIMEOUT.toMillis());
        session.getAsyncRemote().setSendTimeout(SEND_TIMEOUT.toMillis());
    }

    @Override
    public void send(String text, Runnable sent) {
        whileOpen(() -> session.getAsyncRemote().sendText(text, then(sent)));
    }

    @Override
    public void send(ByteBuffer bytes, Runnable sent) {
        whileOpen(() -> session.getAsyncRemote().sendBinary(bytes, then(sent)));
    }

    /** Closing sends a last message and waits for it, so it gets a thread of its own. */
    @Override
    public void close() {
        Thread.startVirtualThread(() -> {
            try {
                session.close();
            } catch (IOException gone) {
                LOG.debug("A socket was gone before it could be closed", gone);
            }
        });
    }

    private SendHandler then(Runnable sent) {
        return result -> {
            if (result.isOK()) {
                sent.run();
            } else {
                close();
            }
        };
    }

    /** Tomcat throws if the socket has closed, and throws other things if it closes in mid-send and reuses the buffer. */
    private void whileOpen(Runnable send) {
        InlineSendCallbacks.send(() -> {
            try {
                send.run();
            } catch (RuntimeException closed) {
                LOG.debug("A socket closed before a message could be sent", closed);
                close();
            }
        });
    }
}
