package dev.pinion.cli;

import dev.pinion.testing.PlainVisitor;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * Times a start, from running the command until the server has built the course page for a visitor. Arguments name other
 * checkouts, whose {@code ./pinion} takes turns with this one's.
 */
public final class StartBenchmark {
    private static final int ROUNDS = 5;
    private static final String READY = "Pinion is running at ";

    private record Subject(String name, List<String> command, List<Double> onNewData, List<Double> onExistingData) {
        Subject(String name, String... command) {
            this(name, List.of(command), new ArrayList<>(), new ArrayList<>());
        }
    }

    private StartBenchmark() {}

    public static void main(String[] otherCheckouts) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var subjects = new ArrayList<>(List.of(
                new Subject("./pinion", "./pinion"), new Subject("java -jar", java, "-jar", "target/pinion.jar")));
        for (String checkout : otherCheckouts) {
            String script = Path.of(checkout, "pinion").toString();
            subjects.add(new Subject(script, script));
        }

        Path scratch = Files.createTempDirectory("pinion-start");
        try {
            // Not counted: it builds whatever is stale.
            for (Subject subject : subjects) {
                secondsToFirstPage(subject, Files.createTempDirectory(scratch, "data"));
            }
            for (int round = 0; round < ROUNDS; round++) {
                for (Subject subject : subjects) {
                    Path data = Files.createTempDirectory(scratch, "data");
                    subject.onNewData().add(secondsToFirstPage(subject, data));
                    subject.onExistingData().add(secondsToFirstPage(subject, data));
                }
            }
        } finally {
            FileSystemUtils.deleteRecursively(scratch);
        }
        for (Subject subject : subjects) {
            System.out.printf(
                    "%s%n  new data folder: %s%n  existing one:    %s%n",
                    subject.name(), summary(subject.onNewData()), summary(subject.onExistingData()));
        }
    }

    private static double secondsToFirstPage(Subject subject, Path data) throws IOException {
        List<String> command = Stream.concat(
                        subject.command().stream(), Stream.of("--port", "0", "--data", data.toString()))
                .toList();
        try (HttpClient client = HttpClient.newHttpClient()) {
            long start = System.nanoTime();
            Process server = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try {
                String address = server.inputReader()
                        .lines()
                        .filter(line -> line.startsWith(READY))
                        .findFirst()
                        .orElseThrow(() -> new IOException(subject.name() + " did not start"))
                        .substring(READY.length());
                if (!new PlainVisitor(client, address, Map.of()).open("/").contains("lessons/gears")) {
                    throw new IOException(subject.name() + " did not list the course");
                }
                return (System.nanoTime() - start) / 1e9;
            } finally {
                server.destroy();
                server.onExit().join();
            }
        }
    }

    private static String summary(List<Double> seconds) {
        List<Double> sorted = seconds.stream().sorted().toList();
        return "median %.2f s, from %.2f to %.2f"
                .formatted(sorted.get(sorted.size() / 2), sorted.getFirst(), sorted.getLast());
    }
}
