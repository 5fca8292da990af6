package dev.pinion.app;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.AbstractProtocol;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tomcat listens on two threads, and a moment without memory can end either for good. This then starts them again. */
@Component
final class ConnectorWatch {
    private static final Logger LOG = LoggerFactory.getLogger(ConnectorWatch.class);
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final List<String> ROLES = List.of("Acceptor", "Poller");

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("connector-watch").daemon().factory());

    private List<String> names = List.of();
    private List<Thread> listeners = List.of();

    @EventListener
    void start(WebServerInitializedEvent event) {
        Connector connector =
                ((TomcatWebServer) event.getWebServer()).getTomcat().getConnector();
        int port = connector.getLocalPort();
        names = namesOfListeners(connector);
        listeners = listenersNamed(names);
        if (listeners.size() == ROLES.size()) {
            var unused = thread.scheduleWithFixedDelay(
                    () -> check(connector, port), PERIOD.toMillis(), PERIOD.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** It comes before the web server is stopped. */
    @EventListener(ContextClosedEvent.class)
    void stop() {
        thread.close();
    }

    private void check(Connector connector, int port) {
        try {
            if (listeners.size() < ROLES.size() || !listeners.stream().allMatch(Thread::isAlive)) {
                restart(connector, port);
            }
        } catch (Throwable stillNoMemory) {
            // Even logging could fail, and there would then be no next check.
        }
    }

    private void restart(Connector connector, int port) {
        LOG.error("The web server has stopped listening, probably for lack of memory. Starting it again");
        try {
            connector.stop();
            // Or one that began with port 0 would draw another.
            connector.setPort(port);
            connector.start();
            listeners = listenersNamed(names);
        } catch (LifecycleException failure) {
            LOG.error("The web server could not be started again", failure);
        }
    }

    /** Their names begin as the connector's did before it had a port. */
    private static List<String> namesOfListeners(Connector connector) {
        var protocol = (AbstractProtocol<?>) connector.getProtocolHandler();
        String name = protocol.getName().replace("\"", "") + "-";
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(thread -> ROLES.stream()
                        .anyMatch(role -> thread.endsWith("-" + role) && name.startsWith(thread.replace(role, ""))))
                .toList();
    }

    private static List<Thread> listenersNamed(List<String> names) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> names.contains(thread.getName()))
                .toList();
    }
}
