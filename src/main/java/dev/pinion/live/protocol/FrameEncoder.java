package dev.pinion.live.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;

/**
 * Writes a frame as its difference from the last one written. Little-endian: the tick, the count of requests that it
 * reflects, a bit for each channel, then a float for each bit that is set.
 */
public final class FrameEncoder {
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    /** As bits, so that a channel that stays NaN counts as unchanged. Both ends start from zeros. */
    private final int[] sent;

    private final int maskBytes;
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    public FrameEncoder(int channels) {
        sent = new int[channels];
        maskBytes = Math.ceilDiv(channels, Byte.SIZE);
    }

    /** For a frame that travels inside JSON. */
    public String encodeAsText(int tick, float[] values) {
        return US_ASCII.decode(Base64.getEncoder().encode(encode(0, List.of(new Frame(tick, values)))))
                .toString();
    }

    /** One after another. The buffer is reused, so it must have been sent before the next call. */
    ByteBuffer encode(int requests, List<Frame> frames) {
        buffer.clear();
        for (Frame frame : frames) {
            int most = HEADER_BYTES + maskBytes + sent.length * Float.BYTES;
            if (buffer.remaining() < most) {
                buffer = ByteBuffer.allocate(2 * buffer.position() + most)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .put(buffer.flip());
            }
            buffer.putInt(frame.tick()).putInt(requests);
            putChanges(frame.values());
        }
        return buffer.flip();
    }

    private void putChanges(float[] values) {
        int maskStart = buffer.position();
        buffer.position(maskStart + maskBytes);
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
            buffer.put(maskStart + first / Byte.SIZE, (byte) mask);
        }
    }
}
