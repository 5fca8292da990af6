package dev.pinion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.PlainVisitor;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real {@code ./pinion}, in a checkout that holds only the scripts and the built jar. */
class QuickStartIT {
    private static final String PREPARING = "Preparing quick starts, once for this build.\n";
    private static final String VERSION = "Pinion \\S+\n";

    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path directory;

    private Path checkout;

    @BeforeEach
    void checkOut() throws IOException {
        checkout = directory.resolve("a checkout");
        for (String folder : List.of("scripts", "src/main", "lessons", "frontend", "target/launcher")) {
            Files.createDirectories(checkout.resolve(folder));
        }
        for (String file : List.of("pinion", "pom.xml", "scripts/prerequisites.sh", "scripts/quick-start.sh")) {
            Files.copy(Path.of(file), checkout.resolve(file), COPY_ATTRIBUTES);
        }
        Files.copy(Path.of(System.getProperty("pinion.jar")), jar());
    }

    @AfterEach
    void stopAll() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    /** One test, because each copy takes many seconds to make. */
    @Test
    void aCopyIsMadeOnceIsUsedAndLastsAsLongAsItsServer() throws Exception {
        Path unfinished = Files.createDirectories(checkout.resolve(".quick-start/cut-off"));
        // Spring would refuse to start with this, if the training saw it.
        var settings = Map.of("SERVER_SHUTDOWN", "nonsense");
        Process first = start(settings, "--version");
        Process second = start(settings, "--version");

        assertThat(List.of(output(first), output(second)))
                .satisfiesExactlyInAnyOrder(
                        one -> assertThat(one).matches(PREPARING + VERSION),
                        other -> assertThat(other).matches(VERSION));
        assertThat(copies()).hasSize(1).doesNotContain(unfinished);
        assertThat(directory.resolve("pinion-data")).doesNotExist();

        output(start(Map.of("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=loaded"), "--version"));
        assertThat(directory.resolve("loaded")).content().contains("dev.pinion.cli.Main source: shared objects file");
        for (String unsuitable : List.of("-XX:-UseCompressedOops", "-Xshare:off")) {
            assertThat(output(start(Map.of("JDK_JAVA_OPTIONS", unsuitable), "--version")))
                    .matches("NOTE: Picked up .*\n" + VERSION);
        }

        Process server = start(Map.of(), "--port", "0");
        String address = server.inputReader().readLine().replace("Pinion is running at ", "");
        Files.writeString(jar(), "another build");
        assertThat(output(start(Map.of(), "--version"))).contains("corrupt jarfile");
        assertThat(copies()).hasSize(1);
        try (HttpClient client = HttpClient.newHttpClient()) {
            assertThat(new PlainVisitor(client, address, Map.of()).open("/sign-in"))
                    .contains("Password");
        }

        stopAll();
        output(start(Map.of(), "--version"));
        assertThat(copies()).isEmpty();
    }

    @Test
    void theJarItselfRunsWhereNoCopyCanBeMade() throws Exception {
        Files.createFile(checkout.resolve(".quick-start"));

        assertThat(output(start(Map.of(), "--version"))).matches(VERSION);
    }

    @Test
    void theJarOfABuildThatWasCutOffIsNotRun() throws Exception {
        Files.delete(checkout.resolve("target/launcher"));
        // So that the build fails at once.
        Files.setLastModifiedTime(Files.writeString(checkout.resolve("pom.xml"), ""), FileTime.fromMillis(0));

        assertThat(output(start(Map.of(), "--version"))).startsWith("Building Pinion.");
    }

    private Process start(Map<String, String> environment, String... arguments) throws IOException {
        var command = new ArrayList<>(List.of(checkout.resolve("pinion").toString()));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        started.add(builder.start());
        return started.getLast();
    }

    private static String output(Process command) throws IOException, InterruptedException {
        assertThat(command.waitFor(5, MINUTES)).as("the command ended").isTrue();
        return new String(command.getInputStream().readAllBytes(), UTF_8);
    }

    private Path jar() {
        return checkout.resolve("target/pinion.jar");
    }

    private List<Path> copies() throws IOException {
        try (Stream<Path> copies = Files.list(checkout.resolve(".quick-start"))) {
            return copies.toList();
        }
    }
}
