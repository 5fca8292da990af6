package dev.pinion.report.visit;

import java.time.Instant;
import java.util.Optional;

/** One row of a result. Columns count from 1, as in JDBC. Only {@link #optionalInstant} may be asked for a null. */
public final class Row {
    static final long MICROS_A_SECOND = 1_000_000;

    private final PackedColumn[] columns;
    private final String[] texts;
    private int index;

    Row(PackedColumn[] columns, String[] texts) {
        this.columns = columns;
        this.texts = texts;
    }

    void moveTo(int index) {
        this.index = index;
    }

    public long getLong(int column) {
        return columns[column - 1].get(index);
    }

    public int getInt(int column) {
        return Math.toIntExact(getLong(column));
    }

    public boolean getBoolean(int column) {
        return getLong(column) != 0;
    }

    public double getDouble(int column) {
        return Double.longBitsToDouble(getLong(column));
    }

    public String getString(int column) {
        return texts[getInt(column)];
    }

    public Instant getInstant(int column) {
        long micros = getLong(column);
        return Instant.ofEpochSecond(micros / MICROS_A_SECOND, micros % MICROS_A_SECOND * 1000);
    }

    public Optional<Instant> optionalInstant(int column) {
        return columns[column - 1].isNull(index) ? Optional.empty() : Optional.of(getInstant(column));
    }
}
