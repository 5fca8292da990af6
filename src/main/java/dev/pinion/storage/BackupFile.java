package dev.pinion.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;

/** A backup that has been read to its end and found whole. */
public final class BackupFile {
    /** Ends the name of a file that is still being written. */
    static final String PARTIAL = ".partial";

    /** Writes a backup's bytes. */
    public interface Source<E extends Exception> {
        void writeTo(OutputStream out) throws IOException, SQLException, E;
    }

    private final Path file;
    private final Instant made;
    private final long rows;

    private BackupFile(Path file, Instant made, long rows) {
        this.file = file;
        this.made = made;
        this.rows = rows;
    }

    /** The file appears only once it has been read back whole and is on the disk. Only its owner can read it. */
    public static <E extends Exception> BackupFile save(Path file, Source<E> source)
            throws IOException, SQLException, E {
        Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), file.getFileName() + ".", PARTIAL);
        try {
            try (OutputStream out = Files.newOutputStream(partial)) {
                source.writeTo(out);
            }
            BackupFile verified = readBack(partial);
            PrivateFiles.moveIntoPlace(partial, file);
            return new BackupFile(file, verified.made, verified.rows);
        } finally {
            Files.deleteIfExists(partial);
        }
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

    private static BackupFile readBack(Path written) throws IOException {
        try {
            return verify(written);
        } catch (StorageException cutShort) {
            throw new IOException("it did not come out whole; if a server is running, its log says why");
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
                    new BackupLoader(reader, connection).load();
                }
            }
            Migrations.apply(empty);
        });
    }
}
