package dev.pinion.live.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/**
 * Writes a frame as its difference from the last one written. Little-endian: the tick, the count of requests that it
 * reflects, a bit for each channel, then a float for each bit that is set.
 */
public final class FrameEncoder {
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    /** As bits, so that a channel that stays NaN counts as unchanged. Both ends start from zeros. */
    private final int[] sent;

    private final int maskBytes;
    private final ByteBuffer buffer;

    public FrameEncoder(int channels) {
        sent = new int[channels];
        maskBytes = Math.ceilDiv(channels, Byte.SIZE);
        buffer = ByteBuffer.allocate(HEADER_BYTES + maskBytes + channels * Float.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** For a frame that travels inside JSON. */
    public String encodeAsText(int tick, float[] values) {
        return US_ASCII.decode(Base64.getEncoder().encode(encode(tick, 0, values)))
                .toString();
    }

    /** The buffer is reused, so it must have been sent before the next call. */
    ByteBuffer encode(int tick, int requests, float[] values) {
        buffer.clear().putInt(tick).putInt(requests).position(HEADER_BYTES + maskBytes);
        for (int first = 0; first < sent.length; first += Byte.SIZE) {
            int mask = 0;
            for (int channel = first; channel < Math.min(first + Byte.SIZE, sent.length); channel++) {
                int bits = Float.floatToIntBits(values[channel]);
                if (bits != sent[channel]) {
                    sent[channel] = bits;
                    buffer.putInt(bits);
                    mask |= 1 << (channel - first);
                }
            }
            buffer.put(HEADER_BYTES + first / Byte.SIZE, (byte) mask);
        }
        return buffer.flip();
    }
}
