package dev.pinion.app;

import dev.pinion.storage.BackupFile;
import dev.pinion.storage.BackupWriter;
import dev.pinion.storage.Database;
import dev.pinion.storage.FailureText;
import dev.pinion.storage.H2File;
import dev.pinion.storage.H2Lock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.flywaydb.core.api.FlywayException;
import org.springframework.dao.DataAccessException;

/** The {@code backup} and {@code restore} commands. */
public final class Backups {
    private Backups() {}

    /** Returns the number of rows in it. */
    public static long save(Database database, Path file) throws StartupException {
        if (Files.exists(file)) {
            throw new StartupException(file + " exists already. Choose another name, or delete it first.");
        }
        try {
            Optional<RunningServer> server = RunningServer.holding(database);
            return BackupFile.save(file, out -> {
                        if (server.isPresent()) {
                            server.get().backUp(out);
                        } else {
                            BackupWriter.write(database, Instant.now(), out);
                        }
                    })
                    .rows();
        } catch (IOException | SQLException | DataAccessException e) {
            throw new StartupException(
                    "could not back up " + database + " to " + file + " (" + FailureText.of(e) + ").", e);
        }
    }

    public static BackupFile restore(Path file, Database database) throws StartupException {
        if (!Files.isRegularFile(file)) {
            throw new StartupException("there is no file " + file + ".");
        }
        try {
            BackupFile backup = BackupFile.verify(file);
            if (database instanceof H2File h2) {
                new DemoFolder(h2.folder()).requireKind(false);
                var folder = new DataFolder(h2.folder());
                folder.prepare();
                folder.requireUnused();
                folder.makePrivate();
                try (var unused = H2Lock.acquire(h2)) {
                    backup.restoreInto(h2);
                }
            } else {
                backup.restoreInto(database);
            }
            return backup;
        } catch (IOException | SQLException | DataAccessException | FlywayException e) {
            throw new StartupException(
                    "could not restore " + file + " (" + FailureText.of(e) + "). Nothing was changed.", e);
        }
    }
}
