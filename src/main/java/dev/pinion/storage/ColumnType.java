package dev.pinion.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The kinds of column that a backup can hold, and how each is written as text that no database has a say in. */
enum ColumnType {
    WHOLE,
    REAL,
    FLAG,
    TEXT,
    BYTES,
    ID,
    DAY,
    MOMENT;

    /** @param type as {@code information_schema} has it, in H2 or in PostgreSQL */
    static ColumnType named(String type) {
        return switch (type) {
            case "smallint", "integer", "bigint" -> WHOLE;
            case "double precision" -> REAL;
            case "boolean" -> FLAG;
            case "character varying" -> TEXT;
            case "binary varying", "bytea" -> BYTES;
            case "uuid" -> ID;
            case "date" -> DAY;
            case "timestamp with time zone" -> MOMENT;
            default -> throw new IllegalStateException("A backup cannot hold a column of type " + type);
        };
    }

    @Nullable
    String read(ResultSet row, int column) throws SQLException {
        if (row.getObject(column) == null) {
            return null;
        }
        return switch (this) {
            case WHOLE, TEXT, ID, DAY -> row.getString(column);
            case REAL -> Double.toString(row.getDouble(column));
            case FLAG -> Boolean.toString(row.getBoolean(column));
            case BYTES -> Base64.getEncoder().encodeToString(row.getBytes(column));
            case MOMENT ->
                row.getObject(column, OffsetDateTime.class).toInstant().toString();
        };
    }

    Object parse(String text) {
        return switch (this) {
            case WHOLE -> Long.valueOf(text);
            case REAL -> Double.valueOf(text);
            case FLAG -> Boolean.valueOf(text);
            case TEXT -> text;
            case BYTES -> Base64.getDecoder().decode(text);
            case ID -> UUID.fromString(text);
            case DAY -> LocalDate.parse(text);
            case MOMENT -> OffsetDateTime.parse(text);
        };
    }
}
