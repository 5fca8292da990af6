package dev.pinion.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;

/** A backup that has been read to its end and found whole. */
public final class BackupFile {
    private final Path file;
    private final Instant made;
    private final long rows;

    private BackupFile(Path file, Instant made, long rows) {
        this.file = file;
        this.made = made;
        this.rows = rows;
    }

    /** Throws {@link StorageException} if the file is damaged, of a format still to come, or no backup at all. */
    public static BackupFile verify(Path file) throws IOException {
        try (var reader = new BackupReader(file)) {
            Instant made = reader.header().made();
            long rows = 0;
            while (reader.section().isPresent()) {
                for (; reader.hasRow(); rows++) {
                    reader.row();
                }
            }
            return new BackupFile(file, made, rows);
        }
    }

    public Instant made() {
        return made;
    }

    public long rows() {
        return rows;
    }

    /**
     * The rows go into the schema that they came from, which the later migrations then upgrade as they would any
     * database. So an old backup needs no code of its own.
     */
    public void restoreInto(Database target) throws SQLException, IOException {
        target.create(empty -> {
            try (var reader = new BackupReader(file)) {
                if (!Migrations.applyUpTo(reader.header().schema(), empty)) {
                    throw reader.tooNew();
                }
                try (Connection connection = empty.getConnection()) {
                    new BackupLoader(reader, connection, target instanceof Postgres).load();
                }
            }
            Migrations.apply(empty);
        });
    }
}
