package dev.pinion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.app.StartupException;
import dev.pinion.bench.Driver;
import dev.pinion.bench.LoadRun;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs the load test. */
@Command(
        name = "bench",
        description = "Measures a server on scratch data under simulated students, over loopback.",
        sortOptions = false)
final class Bench implements Callable<Integer> {
    /** Below the 8,192 connections that the web server takes. */
    private static final int MAX_STUDENTS = 5_000;

    private static final int MAX_SECONDS = 3_600;

    @Option(names = "--students", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int students = 300;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to measure. Default: ${DEFAULT-VALUE}.")
    private int seconds = 30;

    @Option(names = "--warm-up", paramLabel = "S", description = "How long to play first. Default: ${DEFAULT-VALUE}.")
    private int warmUp = 45;

    @Option(
            names = "--trouble",
            description = "Adds a heavy scene, flooding pages, one that never reads, and lesson checks.")
    private boolean trouble;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        require("--students", students, 1, MAX_STUDENTS);
        require("--seconds", seconds, 1, MAX_SECONDS);
        require("--warm-up", warmUp, 0, MAX_SECONDS);
        PrintWriter err = spec.commandLine().getErr();
        try {
            new LoadRun(students, Duration.ofSeconds(warmUp), Duration.ofSeconds(seconds), trouble)
                    .run(err::println)
                    .print(spec.commandLine().getOut());
            return ExitCode.OK;
        } catch (IOException | StartupException e) {
            err.println("pinion: " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
    }

    /** The load test starts this itself, as its second process. */
    @Command(name = "drive", hidden = true)
    void drive() throws IOException, InterruptedException {
        Driver.run(
                new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                spec.commandLine().getOut());
    }

    private void require(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ParameterException(
                    spec.commandLine(), "%s must be from %d to %d, not %d".formatted(option, least, most, value));
        }
    }
}
