package dev.pinion.cli;

import dev.pinion.app.Recovery;
import dev.pinion.app.StartupException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "reset-password",
        description = "Enables an account and prints a one-time password for it. The server may be running.")
final class ResetPassword implements Callable<Integer> {
    @Parameters(paramLabel = "USER", description = "The account's username.")
    private String username = "";

    @Option(names = "--data", paramLabel = "DIR", description = "Where the database is. Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of("pinion-data");

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        try {
            String password = Recovery.resetPassword(data, username);
            spec.commandLine().getOut().println("Sign in as " + username + " with this one-time password: " + password);
            return ExitCode.OK;
        } catch (StartupException e) {
            spec.commandLine().getErr().println("pinion: " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
    }
}
