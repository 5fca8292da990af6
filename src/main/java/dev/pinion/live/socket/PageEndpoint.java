package dev.pinion.live.socket;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.SignedIn;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.progress.StudentProgress;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/**
 * The socket at {@code /live/page}, which tells a page when to read its account's progress again. It says so as it opens
 * too, so nothing depends on a message that an earlier socket lost. Whatever the page sends is taken for a ping.
 */
@Configuration(proxyBeanMethods = false)
class PageEndpoint extends TextWebSocketHandler implements WebSocketConfigurer {
    static final String PATH = "/live/page";

    private static final String OPEN_PAGE = OpenPage.class.getName();

    private record OpenPage(Outbox outbox, ProgressEvents.Subscription subscription) {}

    private final StudentProgress progress;
    private final OpenSockets sockets;

    PageEndpoint(StudentProgress progress, OpenSockets sockets) {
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
        var subscription = progress.listen(
                SignedIn.account(socket.getPrincipal()).orElseThrow(), change -> outbox.post(new Message.Refresh()));
        socket.getAttributes().put(OPEN_PAGE, new OpenPage(outbox, subscription));
        outbox.post(new Message.Refresh());
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage message) {
        page(socket).outbox().post(new Message.Pong());
    }

    @Override
    public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) {
        page(socket).subscription().close();
    }

    private static OpenPage page(WebSocketSession socket) {
        return (OpenPage) requireNonNull(socket.getAttributes().get(OPEN_PAGE));
    }
}
