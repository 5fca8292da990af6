package dev.pinion.report.visit;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A query's result in some 20 bytes a row, where H2 needs hundreds. Every value is a number: see {@link Row}. */
final class PackedRows {
    private static final int BYTES_OF_A_TEXT = 48;

    private final int count;
    private final PackedColumn[] columns;
    private final String[] texts;

    private PackedRows(int count, PackedColumn[] columns, String[] texts) {
        this.count = count;
        this.columns = columns;
        this.texts = texts;
    }

    static PackedRows read(ResultSet rows) throws SQLException {
        ResultSetMetaData described = rows.getMetaData();
        var texts = new HashMap<String, Integer>();
        var columns = new ArrayList<ColumnReader>();
        for (int column = 1; column <= described.getColumnCount(); column++) {
            columns.add(new ColumnReader(column, described.getColumnType(column), texts));
        }
        int count = 0;
        for (; rows.next(); count++) {
            for (ColumnReader column : columns) {
                column.read(rows, count);
            }
        }
        return new PackedRows(count, pack(columns, count), inOrder(texts));
    }

    /** The row is the same object each time, moved on. */
    void forEach(Consumer<Row> reader) {
        var row = new Row(columns, texts);
        for (int index = 0; index < count; index++) {
            row.moveTo(index);
            reader.accept(row);
        }
    }

    /** About how much of the heap it takes. */
    int bytes() {
        return Arrays.stream(columns).mapToInt(PackedColumn::bytes).sum()
                + Arrays.stream(texts)
                        .mapToInt(text -> BYTES_OF_A_TEXT + 2 * text.length())
                        .sum();
    }

    private static PackedColumn[] pack(List<ColumnReader> columns, int count) {
        return columns.stream()
                .map(column -> new PackedColumn(column.values, count, column.nulls))
                .toArray(PackedColumn[]::new);
    }

    private static String[] inOrder(Map<String, Integer> numbered) {
        var texts = new String[numbered.size()];
        numbered.forEach((text, number) -> texts[number] = text);
        return texts;
    }

    private static final class ColumnReader {
        private final int column;
        private final int type;
        private final Map<String, Integer> texts;
        private final BitSet nulls = new BitSet(0);
        private long[] values = new long[64];

        ColumnReader(int column, int type, Map<String, Integer> texts) {
            this.column = column;
            this.type = type;
            this.texts = texts;
        }

        void read(ResultSet row, int index) throws SQLException {
            if (index == values.length) {
                values = Arrays.copyOf(values, 4 * index);
            }
            values[index] = asNumber(row);
            if (row.wasNull()) {
                nulls.set(index);
            }
        }

        private long asNumber(ResultSet row) throws SQLException {
            return switch (type) {
                case Types.INTEGER, Types.BIGINT -> row.getLong(column);
                case Types.BOOLEAN, Types.BIT -> row.getBoolean(column) ? 1 : 0;
                case Types.DOUBLE -> Double.doubleToRawLongBits(row.getDouble(column));
                case Types.VARCHAR -> {
                    String text = row.getString(column);
                    yield text == null ? 0 : texts.computeIfAbsent(text, first -> texts.size());
                }
                case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> {
                    // Both databases store microseconds.
                    OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
                    yield time == null ? 0 : time.toEpochSecond() * Row.MICROS_A_SECOND + time.getNano() / 1000;
                }
                default -> throw new IllegalArgumentException("Column " + column + " has the JDBC type " + type);
            };
        }
    }
}
