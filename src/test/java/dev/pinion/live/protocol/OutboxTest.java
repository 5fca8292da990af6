package dev.pinion.live.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class OutboxTest {
    private final SlowReader page = new SlowReader();
    private final Outbox outbox = new Outbox(page);

    @Test
    void aSlowReaderMissesFramesButNoChange() {
        outbox.start(new Message.Start(UUID.randomUUID(), List.of(), 2));
        outbox.postFrames(0, List.of(new Frame(1, new float[] {5, 0})));
        outbox.post(new Message.Refused("no"));
        for (int tick = 2; tick <= 1000; tick++) {
            outbox.postFrames(0, List.of(new Frame(tick, new float[] {5, tick})));
        }

        assertThat(page.readAll()).containsExactly("start", "1000 [5.0, 1000.0]", "refused");
    }

    @Test
    void aFrameOfTheOldWorldNeverFollowsTheNewFigures() {
        outbox.start(new Message.Start(UUID.randomUUID(), List.of(), 2));
        outbox.postFrames(0, List.of(new Frame(90, new float[] {1, 2})));
        outbox.start(new Message.Start(UUID.randomUUID(), List.of(), 1));
        outbox.postFrames(0, List.of(new Frame(0, new float[] {1})));

        assertThat(page.readAll()).containsExactly("start", "start", "0 [1.0]");
    }

    @Test
    void aSlowReaderHasNoGapInTheFramesAhead() {
        outbox.start(new Message.Start(UUID.randomUUID(), List.of(), 0));
        outbox.postFrames(0, frames(0, 2, 4, 6));
        outbox.postFrames(0, frames(3, 8, 10));
        page.readAll();

        assertThat(page.frames.ahead).map(Frame::tick).containsExactly(4, 6, 8, 10);
    }

    private static List<Frame> frames(int... ticks) {
        return Arrays.stream(ticks)
                .mapToObj(tick -> new Frame(tick, new float[0]))
                .toList();
    }

    @Test
    void closesOnlyAfterSayingWhy() {
        outbox.post(new Message.Pong());
        outbox.close("enough");

        assertThat(page.readAll()).containsExactly("pong", "closed", "the socket closed");
    }

    /** Takes each message only when asked, and fails if it is handed two at once. */
    private static final class SlowReader implements Outbox.Wire {
        private final List<String> seen = new ArrayList<>();
        private final Queue<Runnable> inFlight = new ArrayDeque<>();
        private FrameReader frames = new FrameReader(0);

        @Override
        public void send(String text, Runnable sent) {
            var message = JsonMapper.shared().readTree(text);
            if (message.has("channels")) {
                frames = new FrameReader(message.get("channels").intValue());
            }
            take(message.get("type").stringValue(), sent);
        }

        @Override
        public void send(ByteBuffer bytes, Runnable sent) {
            frames.read(bytes);
            take(frames.tick + " " + Arrays.toString(frames.values), sent);
        }

        @Override
        public void close() {
            seen.add("the socket closed");
        }

        List<String> readAll() {
            while (!inFlight.isEmpty()) {
                inFlight.remove().run();
            }
            return seen;
        }

        private void take(String message, Runnable sent) {
            assertThat(inFlight).as("messages in flight").isEmpty();
            seen.add(message);
            inFlight.add(sent);
        }
    }
}
