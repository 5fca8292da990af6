package dev.pinion.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Makes backups, and looks at databases without going through one. */
final class Dumps {
    private Dumps() {}

    static Path backUp(Database database, Path file) throws IOException, SQLException {
        try (OutputStream out = Files.newOutputStream(file)) {
            BackupWriter.write(database, Instant.parse("2030-01-08T02:00:00Z"), out);
        }
        return file;
    }

    static <D extends Database> D restore(Path file, D target) throws IOException, SQLException {
        BackupFile.verify(file).restoreInto(target);
        return target;
    }

    /** Changes the text inside, and leaves the checksum right. */
    static Path rewrite(Path file, Path copy, UnaryOperator<String> edit) throws IOException {
        try (var in = new GZIPInputStream(Files.newInputStream(file));
                var out = new GZIPOutputStream(Files.newOutputStream(copy))) {
            out.write(edit.apply(new String(in.readAllBytes(), UTF_8)).getBytes(UTF_8));
        }
        return copy;
    }

    /** Every row of every table, as JDBC gives it. */
    static Map<String, Set<List<Object>>> rows(Database database) {
        try (TestDatabase open = TestDatabase.open(database)) {
            return tables(open.jdbc()).stream()
                    .filter(table -> !table.equals(Migrations.HISTORY))
                    .collect(Collectors.toMap(
                            table -> table,
                            table -> open.jdbc()
                                    .sql("select * from " + table)
                                    .query((row, number) -> cells(row))
                                    .set()));
        }
    }

    static List<String> tables(JdbcClient jdbc) {
        return jdbc.sql("""
                select lower(table_name) from information_schema.tables
                where lower(table_schema) not in ('information_schema', 'pg_catalog')""").query(String.class).list();
    }

    private static List<Object> cells(ResultSet row) throws SQLException {
        var cells = new ArrayList<Object>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            cells.add(
                    switch (row.getObject(column)) {
                        case byte[] bytes -> HexFormat.of().formatHex(bytes);
                        case Timestamp time -> time.toInstant();
                        case OffsetDateTime time -> time.toInstant();
                        case null, default -> row.getObject(column);
                    });
        }
        return cells;
    }
}
