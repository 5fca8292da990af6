package dev.pinion.testing.lms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** An HTTP server on a free port of localhost, which to a browser is another site than Pinion's 127.0.0.1. */
public final class LoopbackServer implements AutoCloseable {
    private final HttpServer http;
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

    public LoopbackServer(Consumer<Exchange> handler) {
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        http.setExecutor(threads);
        http.createContext("/", request -> {
            var exchange =
                    new Exchange(request, new String(request.getRequestBody().readAllBytes(), UTF_8));
            try {
                handler.accept(exchange);
            } catch (Exchange.Rejection rejection) {
                exchange.answerJson(rejection.status, Map.of("errors", Map.of("message", rejection.getMessage())));
            }
        });
        http.start();
    }

    public String url(String path) {
        return "http://localhost:" + http.getAddress().getPort() + path;
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }
}
