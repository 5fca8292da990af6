package dev.pinion.cli;

import dev.pinion.app.Backups;
import dev.pinion.app.StartupException;
import dev.pinion.storage.BackupFile;
import dev.pinion.storage.Database;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", description = "Makes a new database, H2 or PostgreSQL, from a backup.")
final class Restore implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A file that 'backup' made, in this release or an earlier one.")
    private Path file = Path.of("");

    @Mixin
    private DataOptions data = new DataOptions();

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws StartupException {
        Database database = data.database();
        BackupFile backup = Backups.restore(file, database);
        spec.commandLine()
                .getOut()
                .println("Restored " + backup.rows() + " rows, as of "
                        + backup.made().truncatedTo(ChronoUnit.SECONDS) + ", into " + database);
        return ExitCode.OK;
    }
}
