package dev.pinion.live.socket;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.SignedIn;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.progress.Pacing;
import dev.pinion.progress.PacingWatch;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.progress.StudentProgress;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/**
 * The socket at {@code /live/page}, which tells a page when its class is paused, and when to read its account's progress again. It says both as it opens
 * too, so nothing depends on a message that an earlier socket lost. Whatever the page sends is taken for a ping.
 */
@Configuration(proxyBeanMethods = false)
class PageEndpoint extends TextWebSocketHandler implements WebSocketConfigurer {
    static final String PATH = "/live/page";

    private static final String OPEN_PAGE = OpenPage.class.getName();

    private final class OpenPage {
        private final Account account;
        private final Outbox outbox;
        private final ProgressEvents.Subscription changes;
        private final PacingWatch.Subscription pacings;
        private Optional<Pacing> directions;

        OpenPage(Account account, Outbox outbox) {
            this.account = account;
            this.outbox = outbox;
            directions = pacing.of(account).withoutPause();
            changes = progress.listen(account, change -> outbox.post(new Message.Refresh()));
            pacings = pacing.listen(account, this::sendPacing);
        }

        /** The page shows a pause by itself, so that a whole class stops without a request to Vaadin from each. */
        synchronized void sendPacing() {
            Pacing now = pacing.of(account);
            long secondsLeft = now.paused()
                    ? Duration.between(clock.instant(), now.endsAt()).toSeconds() + 1
                    : 0;
            outbox.post(new Message.ClassPause(now.teacher(), secondsLeft));
            Optional<Pacing> before = directions;
            directions = now.withoutPause();
            if (!directions.equals(before)) {
                outbox.post(new Message.Refresh());
            }
        }

        void close() {
            changes.close();
            pacings.close();
        }
    }

    private final StudentProgress progress;
    private final PacingWatch pacing;
    private final OpenSockets sockets;
    private final Clock clock;

    PageEndpoint(StudentProgress progress, PacingWatch pacing, OpenSockets sockets, Clock clock) {
        this.pacing = pacing;
        this.clock = clock;
        this.progress = progress;
        this.sockets = sockets;
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(sockets.watched(this), PATH);
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) {
        var outbox = new Outbox(new SocketSender(((StandardWebSocketSession) socket).getNativeSession()));
        var page = new OpenPage(SignedIn.account(socket.getPrincipal()).orElseThrow(), outbox);
        socket.getAttributes().put(OPEN_PAGE, page);
        page.sendPacing();
        outbox.post(new Message.Refresh());
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage message) {
        page(socket).outbox.post(new Message.Pong());
    }

    @Override
    public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) {
        page(socket).close();
    }

    private static OpenPage page(WebSocketSession socket) {
        return (OpenPage) requireNonNull(socket.getAttributes().get(OPEN_PAGE));
    }
}
