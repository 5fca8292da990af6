package dev.pinion.live.socket;

import jakarta.annotation.PreDestroy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import org.apache.coyote.ProtocolHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Tomcat wakes a thread of its pool to say that a send is over, even one that was over at once, as nearly all are. That
 * costs more than the send. Here the sender keeps that word and delivers it itself. If a later Tomcat names it
 * differently, it goes to the pool as before.
 */
@Component
class PromptSends {
    static final String WORD_OF_A_SEND =
            "org.apache.tomcat.websocket.server.WsRemoteEndpointImplServer$OnResultRunnable";

    /** Present while this thread is sending. */
    private static final ThreadLocal<@Nullable List<Runnable>> KEPT = new ThreadLocal<>();

    private @Nullable ExecutorService pool;

    static void send(Runnable asynchronously) {
        var kept = new ArrayList<Runnable>(1);
        KEPT.set(kept);
        try {
            asynchronously.run();
        } finally {
            KEPT.set(null);
        }
        kept.forEach(Runnable::run);
    }

    @EventListener
    void intercept(WebServerInitializedEvent started) {
        if (started.getWebServer() instanceof TomcatWebServer server) {
            ProtocolHandler protocol = server.getTomcat().getConnector().getProtocolHandler();
            var threads = (ExecutorService) protocol.getExecutor();
            pool = threads;
            protocol.setExecutor(task -> {
                List<Runnable> kept = KEPT.get();
                if (kept != null && task.getClass().getName().equals(WORD_OF_A_SEND)) {
                    kept.add(task);
                } else {
                    threads.execute(task);
                }
            });
        }
    }

    /** Tomcat no longer takes the pool for its own. */
    @PreDestroy
    void stop() {
        if (pool != null) {
            pool.shutdown();
        }
    }
}
