package dev.pinion.report.visit;

import java.util.BitSet;

/** Whole numbers or nulls. Each is kept as its distance from the least, in as many bits as the greatest needs. */
final class PackedColumn {
    private static final int OVERHEAD_BYTES = 100;

    private final BitSet nulls;
    private final long least;
    private final int bits;
    private final long mask;
    private final long[] words;

    /** Takes the first {@code count} values, less those that are marked as nulls. */
    PackedColumn(long[] values, int count, BitSet nulls) {
        this.nulls = nulls;
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        for (int index = nulls.nextClearBit(0); index < count; index = nulls.nextClearBit(index + 1)) {
            low = Math.min(low, values[index]);
            high = Math.max(high, values[index]);
        }
        least = low;
        // A distance may overflow, and is right all the same as an unsigned number.
        bits = low >= high ? 0 : Long.SIZE - Long.numberOfLeadingZeros(high - low);
        mask = bits == Long.SIZE ? -1 : (1L << bits) - 1;
        words = new long[(int) ((long) count * bits / Long.SIZE) + 1];
        for (int index = nulls.nextClearBit(0); index < count; index = nulls.nextClearBit(index + 1)) {
            put(index, values[index] - least);
        }
    }

    boolean isNull(int index) {
        return nulls.get(index);
    }

    /** Meaningless for a null. */
    long get(int index) {
        long start = (long) index * bits;
        int word = (int) (start >>> 6);
        int shift = (int) (start & 63);
        long distance = words[word] >>> shift;
        if (shift + bits > Long.SIZE) {
            distance |= words[word + 1] << (Long.SIZE - shift);
        }
        return least + (distance & mask);
    }

    int bytes() {
        return OVERHEAD_BYTES + words.length * Long.BYTES + nulls.size() / Byte.SIZE;
    }

    private void put(int index, long distance) {
        long start = (long) index * bits;
        int word = (int) (start >>> 6);
        int shift = (int) (start & 63);
        words[word] |= distance << shift;
        if (shift + bits > Long.SIZE) {
            words[word + 1] |= distance >>> (Long.SIZE - shift);
        }
    }
}
