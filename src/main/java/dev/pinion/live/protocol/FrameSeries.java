package dev.pinion.live.protocol;

import java.util.ArrayList;
import java.util.List;

/** The frames of a run that is simulated again, as text. A long run of a busy scene keeps fewer. */
public final class FrameSeries {

    /** Floats in one series, about 6 MB as text if all keep changing. */
    private static final long MAX_VALUES = 1_000_000;

    private static final int MAX_FRAMES = 4_000;

    private final FrameEncoder encoder;
    private final int ticks;
    private final int stride;
    private final List<String> frames = new ArrayList<>();
    private int lastTick = -1;

    public FrameSeries(int channels, int ticks) {
        this.ticks = ticks;
        encoder = new FrameEncoder(channels);
        stride = (int) Math.max(
                1, Math.max(Math.ceilDiv(ticks, MAX_FRAMES), Math.ceilDiv((long) ticks * channels, MAX_VALUES)));
    }

    public boolean wants(int tick) {
        return tick % stride == 0 || tick == ticks;
    }

    /** A second frame for one tick is left out. */
    public void add(int tick, float[] values) {
        if (tick != lastTick) {
            frames.add(encoder.encodeAsText(tick, values));
            lastTick = tick;
        }
    }

    public List<String> frames() {
        return List.copyOf(frames);
    }
}
