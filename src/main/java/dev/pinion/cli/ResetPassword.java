package dev.pinion.cli;

import dev.pinion.app.PasswordRecovery;
import dev.pinion.app.StartupException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "reset-password",
        description = "Enables an account and prints a one-time password for it. The server may be running.")
final class ResetPassword implements Callable<Integer> {
    @Parameters(paramLabel = "USER", description = "The account's username.")
    private String username = "";

    @Mixin
    private DataOptions data = new DataOptions();

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws StartupException {
        String password = PasswordRecovery.resetPassword(data.database(), username);
        spec.commandLine().getOut().println("Sign in as " + username + " with this one-time password: " + password);
        return ExitCode.OK;
    }
}
