package dev.pinion.live.play;

/** A token bucket for one socket's requests. */
public final class RateLimit {
    /** A page sends about 33 a second for each finger that is dragging something. */
    static final int PER_SECOND = 120;

    /** After a stall in the network, this many arrive at once. */
    static final int BURST = 5 * PER_SECOND;

    private double tokens = BURST;
    private long lastNanos;

    public RateLimit(long nowNanos) {
        lastNanos = nowNanos;
    }

    public boolean allows(long nowNanos) {
        tokens = Math.min(BURST, tokens + (nowNanos - lastNanos) * PER_SECOND / 1e9);
        lastNanos = nowNanos;
        if (tokens < 1) {
            return false;
        }
        tokens--;
        return true;
    }
}
