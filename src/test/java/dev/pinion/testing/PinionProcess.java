package dev.pinion.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;

/** The {@code pinion} command as a child process. What it prints is kept in {@code target/logs}. */
public final class PinionProcess {
    private static final Path LOGS = Path.of("target", "logs");
    private static final Duration TIMEOUT = Duration.ofMinutes(3);
    private static final List<String> QUICK_START =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms256m", "-Xmx512m");

    private static final List<String> DEPLOYED = List.of("-XX:+UseG1GC", "-Xmx512m", "-Xlog:gc");

    /** A system property, with which a benchmark gets the compiler and the collector that a school would have. */
    public static final String AS_DEPLOYED = "pinion.as-deployed";

    private final Process process;
    private final Path log;

    public PinionProcess(Path directory, List<String> arguments) {
        this(Packaging.UNPACKED, directory, arguments);
    }

    PinionProcess(Packaging packaging, Path directory, List<String> arguments) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(Boolean.getBoolean(AS_DEPLOYED) ? DEPLOYED : QUICK_START);
        command.addAll(packaging.javaArguments());
        command.addAll(arguments);
        try {
            log = Files.createTempFile(Files.createDirectories(LOGS), "pinion-", ".log");
            var builder = new ProcessBuilder(command)
                    .directory(directory.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().putAll(TestPostgres.credentials());
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    /** Standard output and standard error so far. */
    public String output() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int exitStatus() throws InterruptedException {
        if (!process.waitFor(TIMEOUT.toSeconds(), SECONDS)) {
            kill();
            throw new AssertionError("The command did not end. It printed:\n" + output());
        }
        return process.exitValue();
    }

    /** Waits until the pattern is printed, and returns its first group. */
    String await(Pattern pattern) {
        Awaitility.await()
                .pollInterval(Duration.ofMillis(50))
                .atMost(TIMEOUT)
                .until(() -> !process.isAlive() || pattern.matcher(output()).find());
        Matcher matcher = pattern.matcher(output());
        if (!matcher.find()) {
            throw new AssertionError("The command ended without printing " + pattern + ". It printed:\n" + output());
        }
        return matcher.group(1);
    }

    /** Sends SIGTERM, and waits for the end. */
    void terminate() throws InterruptedException {
        process.destroy();
        exitStatus();
    }

    /** As {@code kill -9}: the process gets no chance to tidy up. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }
}
