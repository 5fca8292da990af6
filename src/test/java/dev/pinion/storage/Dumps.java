package dev.pinion.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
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

    static Map<String, Set<List<Object>>> rows(Database database) {
        try (TestDatabase open = TestDatabase.open(database)) {
            return open.contents();
        }
    }

    /** In any schema, and with no migration run first. */
    static List<String> tables(JdbcClient postgres) {
        return postgres.sql("select relname from pg_stat_user_tables")
                .query(String.class)
                .list();
    }
}
