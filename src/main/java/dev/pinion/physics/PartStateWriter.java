package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import java.util.Arrays;

/** Writes the numbers of one sample, in order. */
final class PartStateWriter {
    private final float[] values;
    private final boolean detail;
    private int next;

    PartStateWriter(float[] values, boolean detail) {
        this.values = values;
        this.detail = detail;
    }

    /** Whether an overlay is on that needs numbers which are otherwise not worth sending. */
    boolean detail() {
        return detail;
    }

    PartStateWriter put(double value) {
        values[next++] = (float) value;
        return this;
    }

    PartStateWriter put(Vec point) {
        return put(point.x()).put(point.y());
    }

    PartStateWriter blank(int count) {
        Arrays.fill(values, next, next + count, Float.NaN);
        next += count;
        return this;
    }
}
