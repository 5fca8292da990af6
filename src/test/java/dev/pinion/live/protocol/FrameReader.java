package dev.pinion.live.protocol;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads a series of frames as docs/live-protocol.md describes them. */
public final class FrameReader {
    /** Of the present frame, as is the tick. */
    public float[] values;

    public int tick;
    public int requests;

    /** The frames that a page would hold for later. */
    public final List<Frame> ahead = new ArrayList<>();

    private float[] decoded;

    public FrameReader(int channels) {
        values = new float[channels];
        decoded = values;
    }

    public void read(ByteBuffer message) {
        ByteBuffer bytes = message.slice().order(ByteOrder.LITTLE_ENDIAN);
        Frame present = readFrame(bytes);
        tick = present.tick();
        values = present.values();
        boolean alone = !bytes.hasRemaining();
        ahead.removeIf(held -> alone || held.tick() <= tick);
        while (bytes.hasRemaining()) {
            Frame later = readFrame(bytes);
            ahead.removeIf(held -> held.tick() >= later.tick());
            ahead.add(later);
        }
    }

    private Frame readFrame(ByteBuffer bytes) {
        int frameTick = bytes.getInt();
        requests = bytes.getInt();
        decoded = decoded.clone();
        byte[] mask = new byte[(decoded.length + 7) / 8];
        bytes.get(mask);
        BitSet.valueOf(mask).stream().forEach(channel -> decoded[channel] = bytes.getFloat());
        return new Frame(frameTick, decoded);
    }
}
