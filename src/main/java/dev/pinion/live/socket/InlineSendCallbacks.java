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
 * Tomcat runs each send's completion callback on a thread of its pool, even if the send finished at once, as nearly all do.
 * Waking that thread costs more than the send, so here the sending thread runs the callback itself. If a later Tomcat renames the callback's class, callbacks go to the pool again.
 */
@Component
class InlineSendCallbacks {
    static final String CALLBACK_CLASS =
            "org.apache.tomcat.websocket.server.WsRemoteEndpointImplServer$OnResultRunnable";

    /** Present while this thread is sending. */
    private static final ThreadLocal<@Nullable List<Runnable>> DEFERRED = new ThreadLocal<>();

    private @Nullable ExecutorService pool;

    static void send(Runnable asynchronously) {
        var deferred = new ArrayList<Runnable>(1);
        DEFERRED.set(deferred);
        try {
            asynchronously.run();
        } finally {
            DEFERRED.set(null);
        }
        deferred.forEach(Runnable::run);
    }

    @EventListener
    void intercept(WebServerInitializedEvent started) {
        if (started.getWebServer() instanceof TomcatWebServer server) {
            ProtocolHandler protocol = server.getTomcat().getConnector().getProtocolHandler();
            var threads = (ExecutorService) protocol.getExecutor();
            pool = threads;
            protocol.setExecutor(task -> {
                List<Runnable> deferred = DEFERRED.get();
                if (deferred != null && task.getClass().getName().equals(CALLBACK_CLASS)) {
                    deferred.add(task);
                } else {
                    threads.execute(task);
                }
            });
        }
    }

    /** Tomcat does not stop a pool once its executor has been replaced. */
    @PreDestroy
    void stop() {
        if (pool != null) {
            pool.shutdown();
        }
    }
}
