package dev.pinion.live;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;

/** Reads a series of frames as docs/live-protocol.md describes them. */
final class FrameReader {
    final float[] values;
    int tick;
    int requests;

    FrameReader(int channels) {
        values = new float[channels];
    }

    void read(ByteBuffer frame) {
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
