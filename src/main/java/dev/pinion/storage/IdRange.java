package dev.pinion.storage;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.ResultSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.h2.jdbc.JdbcConnection;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The rows of a table whose ids lie from {@code first} to {@code last}.
 *
 * @param version differs from all that it was before once any of them has been inserted, updated or deleted, and sometimes
 *     when none has. Only an H2 file gives one, and not while a change to them is still to be written
 */
public record IdRange(long first, long last, OptionalLong version) {
    /** Divides a table whose primary key is a {@code bigint} called {@code id}, from 0 up to its last row. */
    public static List<IdRange> allOf(JdbcClient jdbc, String table, int width) {
        return requireNonNull(jdbc.sql("select coalesce(max(id), 0) from " + table)
                .query((ResultSet row) -> {
                    row.next();
                    int count = Math.toIntExact(row.getLong(1) / width + 1);
                    Connection connection = row.getStatement().getConnection();
                    List<OptionalLong> versions = connection.isWrapperFor(JdbcConnection.class)
                            ? H2RangeVersions.read(H2Connection.engineOf(connection), table, width, count)
                            : Collections.nCopies(count, OptionalLong.empty());
                    return IntStream.range(0, count)
                            .mapToObj(index ->
                                    new IdRange((long) index * width, (index + 1L) * width - 1, versions.get(index)))
                            .toList();
                }));
    }
}
