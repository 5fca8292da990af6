package dev.pinion.access;

import dev.pinion.testing.PlainVisitor;
import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;

/** An open socket, for a test that cares only how it begins and that it ends. */
final class TestSocket implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 30;

    private final CompletableFuture<String> first = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final WebSocket socket;

    TestSocket(PlainVisitor visitor, String path, String origin) {
        socket = visitor.connect(path, origin, new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                        first.complete(text.toString());
                        return WebSocket.Listener.super.onText(from, text, last);
                    }

                    @Override
                    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
                        ended.complete(true);
                        return ended;
                    }

                    @Override
                    public void onError(WebSocket from, Throwable failure) {
                        ended.completeExceptionally(failure);
                    }
                })
                .join();
    }

    void send(String text) {
        socket.sendText(text, true).join();
    }

    String firstMessage() {
        return first.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }

    void awaitEnd() {
        ended.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public void close() {
        socket.abort();
    }
}
