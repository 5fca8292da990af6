package dev.pinion.live.protocol;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;

/** Reads a series of frames as docs/live-protocol.md describes them. */
public final class FrameReader {
    public final float[] values;
    public int tick;
    public int requests;

    public FrameReader(int channels) {
        values = new float[channels];
    }

    public void read(ByteBuffer frame) {
        ByteBuffer bytes = frame.slice().order(ByteOrder.LITTLE_ENDIAN);
        tick = bytes.getInt();
        requests = bytes.getInt();
        byte[] mask = new byte[(values.length + 7) / 8];
        bytes.get(mask);
        BitSet.valueOf(mask).stream().forEach(channel -> values[channel] = bytes.getFloat());
        if (bytes.hasRemaining()) {
            throw new AssertionError(bytes.remaining() + " bytes are left over");
        }
    }
}
