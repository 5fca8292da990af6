package dev.pinion.live.socket;

import dev.pinion.account.SignedIn;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.protocol.Outbox;
import jakarta.websocket.Session;
import java.util.Objects;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/** The socket at {@code /live}. Spring refuses a handshake from any other origin. */
@Configuration(proxyBeanMethods = false)
@EnableWebSocket
class RunEndpoint extends TextWebSocketHandler implements WebSocketConfigurer {
    static final String PATH = "/live";

    /** Room for the longest formula with every character escaped. The container closes the socket on more. */
    private static final int MAX_CHARACTERS = 8 * 1024;

    private static final String RUN_SOCKET = RunSocket.class.getName();

    private final LiveRuns runs;
    private final OpenSockets sockets;

    RunEndpoint(LiveRuns runs, OpenSockets sockets) {
        this.sockets = sockets;
        this.runs = runs;
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(sockets.watched(this), PATH);
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) {
        socket.setTextMessageSizeLimit(MAX_CHARACTERS);
        Session session = ((StandardWebSocketSession) socket).getNativeSession();
        var student = SignedIn.account(socket.getPrincipal()).orElseThrow();
        socket.getAttributes().put(RUN_SOCKET, new RunSocket(student, new Outbox(new SocketSender(session)), runs));
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage message) {
        runSocket(socket).receive(message.getPayload());
    }

    @Override
    public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) {
        runSocket(socket).dropped();
    }

    private static RunSocket runSocket(WebSocketSession socket) {
        return (RunSocket) Objects.requireNonNull(socket.getAttributes().get(RUN_SOCKET));
    }
}
