package dev.pinion.bench;

import dev.pinion.live.protocol.Request;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One scene over a real socket, for a caller that waits for each answer. A lost socket throws. */
final class SocketPage implements WebSocket.Listener, AutoCloseable {
    private static final JsonNode LOST = JsonMapper.shared().createObjectNode();

    private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final AtomicLong frames = new AtomicLong();
    private final AtomicLong longestGap = new AtomicLong();
    private long lastFrameAt = System.nanoTime();
    private WebSocket socket;

    static SocketPage open(HttpClient client, URI site, String token, String lesson, String step) {
        var page = new SocketPage();
        page.socket = Driver.connect(client, site.resolve("/live"), token, page).join();
        page.send(new Request.Open(lesson, step, "", "").json());
        return page;
    }

    /** The socket that a page holds for itself, beside any scene's. */
    static SocketPage ofPage(HttpClient client, URI site, String token) {
        var page = new SocketPage();
        page.socket =
                Driver.connect(client, site.resolve("/live/page"), token, page).join();
        return page;
    }

    void send(String request) {
        socket.sendText(request, true).join();
    }

    JsonNode awaitState(Predicate<JsonNode> wanted) throws IOException, InterruptedException {
        return await("state", wanted);
    }

    long frames() {
        return frames.get();
    }

    /** The longest wait for a frame since this was last asked. */
    Duration takeLongestGap() {
        return Duration.ofNanos(longestGap.getAndSet(0));
    }

    @Override
    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        long now = System.nanoTime();
        longestGap.accumulateAndGet(now - lastFrameAt, Math::max);
        lastFrameAt = now;
        frames.incrementAndGet();
        from.request(1);
        return null;
    }

    JsonNode await(String type, Predicate<JsonNode> wanted) throws IOException, InterruptedException {
        while (true) {
            JsonNode message = messages.poll(1, TimeUnit.MINUTES);
            if (message == null) {
                throw new AssertionError("The server said nothing for a minute.");
            }
            if (message.equals(LOST)) {
                throw new IOException("the socket closed");
            }
            if (message.path("type").stringValue().equals(type) && wanted.test(message)) {
                return message;
            }
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            messages.add(JsonMapper.shared().readTree(text.toString()));
            text.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        messages.add(LOST);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable cause) {
        messages.add(LOST);
    }

    @Override
    public void close() {
        socket.abort();
    }
}
