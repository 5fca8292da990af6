package dev.pinion.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** The server's end of a {@link Driver}. */
final class DriverProcess implements AutoCloseable {
    /** It shares the cores with the server, so it compiles and collects as cheaply as it can. */
    private static final List<String> THRIFT = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m");

    private final Process process;
    private final PrintWriter orders;
    private final BufferedReader answers;

    DriverProcess(Driver.Plan plan) throws IOException {
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(THRIFT);
        String classes = System.getProperty("java.class.path");
        boolean packaged = !classes.contains(File.pathSeparator);
        command.addAll(packaged ? List.of("-jar", classes) : List.of("-cp", classes, "dev.pinion.cli.Main"));
        command.addAll(List.of("bench", "drive"));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        orders = new PrintWriter(process.outputWriter(UTF_8), true);
        answers = process.inputReader(UTF_8);
        orders.println(JsonMapper.shared().writeValueAsString(plan));
    }

    /** What the students saw since the last call. The first returns once they have all connected. */
    PageCounters.Totals totals() throws IOException {
        orders.println();
        String answer = answers.readLine();
        if (answer == null) {
            throw new IOException("the process that plays the students has ended");
        }
        return JsonMapper.shared().readValue(answer, PageCounters.Totals.class);
    }

    Duration cpu() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
