package dev.pinion.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.live.protocol.Request;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Follows a routine over one real socket, and tallies what comes back. */
final class DrivenPage implements WebSocket.Listener {
    private static final long PING_NANOS = Duration.ofSeconds(10).toNanos();

    /** The time between the messages of a run that is stepped ahead. Any longer silence is a stall. */
    private static final long MAX_UNREPORTED_NANOS = Duration.ofMillis(500).toNanos();

    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    private record Sent(int number, long at) {}

    private final PagePlan plan;
    private final Deque<Sent> unanswered = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private final ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private CompletableFuture<WebSocket> socket = new CompletableFuture<>();
    private PageCounters counters;
    private int frameBytes;
    private int requests;
    private int tick;
    private boolean inRound;
    private boolean moving;
    private boolean waiting;
    private long statusAt;
    private boolean closed;
    private int nextCue;
    private long roundBegan;
    private long countedUntil = System.nanoTime();
    private long cuedAt = countedUntil;
    private long pingedAt = System.nanoTime();

    DrivenPage(PagePlan plan, PageCounters counters) {
        this.plan = plan;
        this.counters = counters;
    }

    PagePlan plan() {
        return plan;
    }

    synchronized boolean closed() {
        return closed;
    }

    /** Closes the account with the present tally, and carries on in another. */
    synchronized void countInto(PageCounters next) {
        long now = System.nanoTime();
        countWait(now);
        counters.played(0, now - countedUntil);
        countedUntil = now;
        counters = next;
    }

    /** Sends whatever is due. */
    synchronized void act(long now) {
        if (!socket.isDone()) {
            return;
        }
        if (!inRound || (moving && now - roundBegan > plan.roundMillis() * 1_000_000)) {
            beginRound(now);
        }
        List<PagePlan.Cue> cues = plan.cues();
        while (moving && nextCue < cues.size() && cues.get(nextCue).millis() * 1_000_000 <= now - roundBegan) {
            cuedAt = now;
            request(cues.get(nextCue++).request(), true);
        }
        if (now - pingedAt > PING_NANOS) {
            pingedAt = now;
            send(new Request.Ping().json());
        }
    }

    @Override
    public synchronized void onOpen(WebSocket opened) {
        socket.complete(opened);
        send(new Request.Open(plan.lesson(), plan.step(), "", "").json());
        if (plan.manner() != PagePlan.Manner.DEAF) {
            opened.request(Long.MAX_VALUE);
        }
    }

    @Override
    public synchronized @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            counters.received(text.toString().getBytes(UTF_8).length);
            read(JsonMapper.shared().readTree(text.toString()));
            text.setLength(0);
        }
        return null;
    }

    @Override
    public synchronized @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        frameBytes += part.remaining();
        while (header.hasRemaining() && part.hasRemaining()) {
            header.put(part.get());
        }
        if (last) {
            counters.received(frameBytes);
            frame(header.getInt(0), header.getInt(Integer.BYTES));
            header.clear();
            frameBytes = 0;
        }
        return null;
    }

    @Override
    public synchronized @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        lose();
        return null;
    }

    @Override
    public synchronized void onError(WebSocket from, Throwable cause) {
        lose();
    }

    private void lose() {
        closed = true;
        counters.failed();
    }

    private void beginRound(long now) {
        inRound = true;
        moving = false;
        nextCue = 0;
        countedUntil = now;
        List<String> opening = plan.opening();
        for (int index = 0; index < opening.size(); index++) {
            // The first and the last are the transport's, and so no input.
            request(opening.get(index), index > 0 && index < opening.size() - 1);
        }
    }

    private void read(JsonNode message) {
        switch (message.path("type").asString("")) {
            case "start" -> restart();
            case "state" -> status(message.path("status").asString(""));
            case "refused" -> counters.failed();
            default -> {}
        }
    }

    private void status(String status) {
        inRound &= !(moving && status.equals("ended"));
        countWait(System.nanoTime());
        waiting = status.equals("waiting");
    }

    private void countWait(long now) {
        if (waiting) {
            counters.waited(now - statusAt);
        }
        statusAt = now;
    }

    /** The ticks that the old attempt played after its last message go unreported, so their time is left out too. */
    private void restart() {
        tick = 0;
        countedUntil += Math.clamp(cuedAt - countedUntil, 0, MAX_UNREPORTED_NANOS);
    }

    /** Only a message's first frame counts, since the others have not been played yet. */
    private void frame(int frameTick, int reflected) {
        long now = System.nanoTime();
        while (!unanswered.isEmpty() && unanswered.getFirst().number() <= reflected) {
            counters.answered(now - unanswered.removeFirst().at());
        }
        if (frameTick > tick) {
            counters.played(frameTick - tick, now - countedUntil);
            countedUntil = now;
            tick = frameTick;
            if (!moving && reflected == requests) {
                moving = true;
                roundBegan = now;
            }
        }
    }

    private void request(String json, boolean timed) {
        requests++;
        if (timed) {
            unanswered.add(new Sent(requests, System.nanoTime()));
        }
        send(json);
    }

    private void send(String json) {
        socket = socket.thenCompose(open -> open.sendText(json, true));
    }
}
