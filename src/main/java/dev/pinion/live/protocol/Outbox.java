package dev.pinion.live.protocol;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What waits to go to one page. One message is in flight at a time, and a newer message replaces a waiting one on the
 * same subject. So no caller ever waits, and a slow reader misses frames but always gets the latest of everything.
 */
public final class Outbox {
    /** A socket. Each call returns at once, and runs {@code sent} when the message has left. */
    public interface Wire {
        void send(String text, Runnable sent);

        void send(ByteBuffer bytes, Runnable sent);

        public void close();
    }

    private static final String FRAME = "frame";

    private final Wire wire;
    private final SequencedMap<Object, Consumer<Runnable>> waiting = new LinkedHashMap<>();
    private FrameEncoder encoder = new FrameEncoder(0);
    private List<Frame> waitingFrames = List.of();
    private boolean sending;

    public Outbox(Wire wire) {
        this.wire = wire;
    }

    public void post(Message message) {
        String text = message.json();
        enqueue(message.subject(), sent -> wire.send(text, sent));
    }

    /** Begins a new series of frames. One that waits from the old series would not fit the new parts. */
    public void start(Message.Start message) {
        synchronized (this) {
            waiting.remove(FRAME);
            waitingFrames = List.of();
        }
        encoder = new FrameEncoder(message.channels());
        post(message);
    }

    /** The present frame, then any that lie ahead. They are encoded only as they leave, against the last frame that did. */
    public void postFrames(int requests, List<Frame> frames) {
        FrameEncoder series = encoder;
        List<Frame> all = withThoseWaiting(frames);
        enqueue(FRAME, sent -> wire.send(series.encode(requests, all), sent));
    }

    /** Frames ahead carry on from the last message's. If that is never sent, this one must bring them. */
    private synchronized List<Frame> withThoseWaiting(List<Frame> frames) {
        var all = new ArrayList<>(frames);
        if (frames.size() > 1 && waiting.containsKey(FRAME)) {
            int present = frames.getFirst().tick();
            int next = frames.get(1).tick();
            all.addAll(
                    1,
                    waitingFrames.stream()
                            .filter(frame -> frame.tick() > present && frame.tick() < next)
                            .toList());
        }
        waitingFrames = all;
        return all;
    }

    /** Tells the page why, and closes the socket once that has been sent. */
    public void close(String reason) {
        String text = new Message.Closed(reason).json();
        enqueue("closed", sent -> wire.send(text, wire::close));
    }

    private void enqueue(Object subject, Consumer<Runnable> delivery) {
        synchronized (this) {
            waiting.put(subject, delivery);
            if (sending) {
                return;
            }
            sending = true;
        }
        sendNext();
    }

    private void sendNext() {
        Consumer<Runnable> delivery = takeNext();
        if (delivery != null) {
            delivery.accept(this::sendNext);
        }
    }

    private synchronized @Nullable Consumer<Runnable> takeNext() {
        var next = waiting.pollFirstEntry();
        sending = next != null;
        if (!waiting.containsKey(FRAME)) {
            waitingFrames = List.of();
        }
        return next == null ? null : next.getValue();
    }
}
