package dev.pinion.live.socket;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.SignedIn;
import dev.pinion.classroom.Classes;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.play.WallSnapshot;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.live.relay.WallRelay;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/** The socket at {@code /live/wall/CLASS}. It only speaks: whatever the page sends is taken for a ping. */
@Configuration(proxyBeanMethods = false)
class TeacherWallEndpoint extends TextWebSocketHandler implements WebSocketConfigurer {
    private static final Duration UPDATE_INTERVAL = Duration.ofMillis(200);
    private static final String WATCH = Watch.class.getName();

    private record Watch(Outbox outbox, CompletableFuture<Runnable> stop) {}

    private final ScheduledExecutorService thread = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("live-walls").daemon().factory(), new ThreadPoolExecutor.DiscardPolicy());
    private final LiveRuns runs;
    private final Optional<WallRelay> relay;
    private final Classes classes;
    private final OpenSockets sockets;

    TeacherWallEndpoint(LiveRuns runs, Optional<WallRelay> relay, Classes classes, OpenSockets sockets) {
        this.relay = relay;
        this.runs = runs;
        this.classes = classes;
        this.sockets = sockets;
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(sockets.watched(this), "/live/wall/{id:[0-9]{1,18}}");
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) {
        Account teacher = SignedIn.account(socket.getPrincipal()).orElseThrow();
        String path = requireNonNull(socket.getUri()).getPath();
        long classId = Long.parseLong(path.substring(path.lastIndexOf('/') + 1));
        var outbox = new Outbox(new SocketSender(((StandardWebSocketSession) socket).getNativeSession()));
        Supplier<Map<Long, WallSnapshot>> remote =
                relay.isPresent() ? relay.get().of(classId) : Map::of;
        var wall = new TeacherWall(() -> classes.members(teacher, classId), runs, remote, outbox, thread);
        // The first update may refuse and close the socket before this method returns, so the watch is stored first.
        var stop = new CompletableFuture<Runnable>();
        socket.getAttributes().put(WATCH, new Watch(outbox, stop));
        Future<?> updates =
                thread.scheduleWithFixedDelay(wall::update, 0, UPDATE_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
        stop.complete(() -> updates.cancel(false));
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage message) {
        watch(socket).outbox().post(new Message.Pong());
    }

    @Override
    public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) {
        watch(socket).stop().join().run();
    }

    @PreDestroy
    void stop() {
        thread.shutdown();
    }

    private static Watch watch(WebSocketSession socket) {
        return (Watch) requireNonNull(socket.getAttributes().get(WATCH));
    }
}
