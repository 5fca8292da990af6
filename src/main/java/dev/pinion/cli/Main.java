package dev.pinion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.app.StartupException;
import dev.pinion.storage.StorageException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code pinion} command. */
@Command(
        name = "pinion",
        description = "Step-by-step lessons in 2D game physics, simulated on the server.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            Serve.class,
            Check.class,
            Render.class,
            Simulate.class,
            PrintRoster.class,
            Backup.class,
            Restore.class,
            ResetPassword.class,
            Bench.class,
            Train.class);
    private static final Set<String> OWN_OPTIONS = Set.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        // Java would follow the locale, and under LANG=C print every accent as a question mark.
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        var out = new PrintWriter(System.out, true, UTF_8);
        var err = new PrintWriter(System.err, true, UTF_8);
        String[] arguments = withDefaultCommand(args);
        int status =
                commandLine(neededFor(arguments[0])).setOut(out).setErr(err).execute(arguments);
        out.flush();
        err.flush();
        System.exit(status);
    }

    static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> commands) {
        var line = new CommandLine(new Main());
        commands.forEach(line::addSubcommand);
        return line.setExpandAtFiles(false).setExecutionExceptionHandler(Main::explain);
    }

    /** picocli is slow to read a command's options, and only help or a mistake needs those of every command. */
    private static List<Class<?>> neededFor(String firstArgument) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(firstArgument))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }

    /** What the user can put right gets one line. Anything else is a bug, and keeps its stack trace. */
    private static int explain(Exception failure, CommandLine command, ParseResult unused) throws Exception {
        if (!(failure instanceof StartupException || failure instanceof StorageException)) {
            throw failure;
        }
        command.getErr().println("pinion: " + failure.getMessage());
        return ExitCode.SOFTWARE;
    }

    private static String[] withDefaultCommand(String[] args) {
        boolean namesNoCommand = args.length == 0 || (args[0].startsWith("-") && !OWN_OPTIONS.contains(args[0]));
        return namesNoCommand
                ? Stream.concat(Stream.of("serve"), Arrays.stream(args)).toArray(String[]::new)
                : args;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Pinion " + (version == null ? "(not packaged)" : version)};
        }
    }
}
