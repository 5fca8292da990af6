package dev.pinion.cli;

import dev.pinion.app.Backups;
import dev.pinion.app.StartupException;
import dev.pinion.storage.Database;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Writes all the data to one file. The server may be running.")
final class Backup implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The file to make, such as school.jsonl.gz.")
    private Path file = Path.of("");

    @Mixin
    private DataOptions data = new DataOptions();

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws StartupException {
        Database database = data.database();
        long rows = Backups.save(database, file);
        spec.commandLine().getOut().println("Saved " + rows + " rows from " + database + " to " + file);
        return ExitCode.OK;
    }
}
