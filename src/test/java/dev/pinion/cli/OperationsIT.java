package dev.pinion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.storage.H2File;
import dev.pinion.testing.PinionProcess;
import dev.pinion.testing.Server;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperationsIT {
    private final Server running = Server.shared();

    @TempDir
    Path directory;

    @Test
    void healthIsPublicAndStartsNoSession() throws Exception {
        HttpResponse<String> health = send(request("/health"));

        assertThat(health.statusCode()).isEqualTo(200);
        assertThat(health.body()).isEqualTo("ok\n");
        assertThat(health.headers().allValues("Set-Cookie")).isEmpty();
    }

    @Test
    void metricsNeedTheTokenEvenFromThisMachine() throws Exception {
        Path file = running.data().resolve("metrics-token");
        assertThat(send(request("/metrics")).statusCode()).isEqualTo(401);
        assertThat(send(request("/metrics").header("Authorization", "Bearer ")).statusCode())
                .isEqualTo(401);

        String metrics = send(request("/metrics")
                        .header(
                                "Authorization",
                                "Bearer " + Files.readString(file).strip()))
                .body();

        assertThat(metrics)
                .contains(
                        "jvm_memory_used_bytes",
                        "hikaricp_connections_active",
                        "pinion_database_file_bytes",
                        "pinion_runs_open",
                        "pinion_tick_lateness_seconds",
                        "jvm_gc_",
                        "process_files_open")
                .containsPattern("http_server_requests_seconds_count\\{.*status=\"401\"");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aRunningServerIsBackedUpForTheCommandAndNobodyElse() throws Exception {
        assertThat(send(request("/control/backup").POST(HttpRequest.BodyPublishers.noBody()))
                        .statusCode())
                .isEqualTo(403);

        assertThat(command(0, "backup", "school.gz", "--data", running.data().toString()))
                .startsWith("Saved ");
        assertThat(command(0, "restore", "school.gz")).startsWith("Restored ");
        assertThat(command(1, "restore", "school.gz")).contains("exists already");
        assertThat(command(0, "backup", "stopped.gz")).startsWith("Saved ");

        assertThat(directory.toFile().list()).containsOnly("school.gz", "stopped.gz", "pinion-data");
        try (TestDatabase restored = TestDatabase.open(new H2File(directory.resolve("pinion-data")))) {
            assertThat(restored.count("revision where lesson_id = 'first-gears'"))
                    .isOne();
        }
    }

    @Test
    void aPostgresThatHangsUpIsNamedWithoutItsPassword() throws Exception {
        try (var rude = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Thread.startVirtualThread(() -> hangUp(rude));
            String place = "127.0.0.1:" + rude.getLocalPort() + "/school";

            assertThat(command(1, "--port", "0", "--database", "postgresql://ada:hunter2@" + place))
                    .startsWith("pinion: cannot reach the PostgreSQL database " + place)
                    .doesNotContain("hunter2");
        }
    }

    private static void hangUp(ServerSocket listener) {
        try (listener) {
            listener.accept().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The one line that it prints. */
    private String command(int status, String... arguments) throws InterruptedException {
        var process = new PinionProcess(directory, List.of(arguments));
        assertThat(process.exitStatus()).as(process.output()).isEqualTo(status);
        assertThat(process.output()).hasLineCount(1);
        return process.output();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(running.url(path)));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        try (HttpClient client = HttpClient.newHttpClient()) {
            return client.send(request.build(), BodyHandlers.ofString());
        }
    }
}
