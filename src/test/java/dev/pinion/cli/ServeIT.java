package dev.pinion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.storage.H2File;
import dev.pinion.storage.H2Lock;
import dev.pinion.testing.PinionProcess;
import dev.pinion.testing.Server;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class ServeIT {
    private final Server running = Server.shared();

    @TempDir
    Path directory;

    @Test
    void aPortInUse() throws Exception {
        assertThat(refusal("--port", Integer.toString(running.port())))
                .startsWith("pinion: cannot listen on port " + running.port())
                .contains("--port");
        assertThat(directory.resolve("pinion-data")).doesNotExist();
    }

    @Test
    void aJavaThatIsTooOldCanLoadTheJarsFirstClassAndIsToldWhatIsNeeded() throws Exception {
        try (var jar = new JarFile(System.getProperty("pinion.jar"))) {
            String first = jar.getManifest().getMainAttributes().getValue("Main-Class");
            byte[] code = jar.getInputStream(jar.getEntry(first.replace('.', '/') + ".class"))
                    .readAllBytes();
            assertThat(ByteBuffer.wrap(code).getShort(6))
                    .as("the class version of Java 8")
                    .isEqualTo((short) 52);
        }
        assertThat(Launcher.objectionTo("1.8"))
                .contains("needs Java 21 or newer", "is Java 8.")
                .hasLineCount(1);
        assertThat(Launcher.objectionTo("17")).contains("is Java 17.");
        assertThat(Launcher.objectionTo("21")).isEmpty();
    }

    @Test
    void aLockedDatabase() throws Exception {
        assertThat(refusal("serve", "--port", "0", "--data", running.data().toString()))
                .startsWith("pinion: the database in " + running.data() + " is in use");
    }

    @Test
    void aFolderWhoseServerHasClosedTheDatabaseForAMoment() throws Exception {
        try (var unused = H2Lock.acquire(new H2File(directory))) {
            assertThat(refusal("--port", "0", "--data", ".")).contains("is in use");
        }
    }

    @Test
    void aDatabaseFromALaterRelease() throws Exception {
        var database = new H2File(directory);
        database.upgrade();
        JdbcClient.create(database.unpooled())
                .sql("update \"flyway_schema_history\" set \"version\" = '999' where \"version\" = '1'")
                .update();

        assertThat(refusal("--port", "0", "--data", "."))
                .startsWith("pinion: the database was upgraded by a newer Pinion");
    }

    @Test
    void aDataFolderThatCannotBeMade() throws Exception {
        Files.createFile(directory.resolve("taken"));

        assertThat(refusal("--port", "0", "--data", "taken"))
                .startsWith("pinion: cannot write to the data folder")
                .contains("taken is a file");
    }

    @Test
    void aMissingLessonsFolder() throws Exception {
        assertThat(refusal("--port", "0", "--lessons", "nowhere")).contains("nowhere is not one");
    }

    @Test
    void aPublicUrlWithAPath() throws Exception {
        var process = new PinionProcess(directory, List.of("--public-url", "https://school.example/pinion"));

        assertThat(process.exitStatus()).isEqualTo(2);
        assertThat(process.output()).startsWith("--public-url must be an address with no path");
    }

    @Test
    void aPlainRequestMakesNoGuest() throws Exception {
        HttpResponse<Void> home = get("/");

        assertThat(home.statusCode()).isEqualTo(200);
        assertThat(home.headers().allValues("Set-Cookie")).noneMatch(cookie -> cookie.startsWith("pinion-account"));
    }

    @Test
    void theSocketAndLessonFilesNeedAnAccount() throws Exception {
        assertThat(get("/live").statusCode()).isEqualTo(401);
        assertThat(get("/lesson-files/any.png").statusCode()).isEqualTo(401);
    }

    @Test
    void widgetsAreCompressedAndNeverStale() throws Exception {
        HttpResponse<Void> styles = get("/widgets/site.css");

        assertThat(styles.headers().firstValue("Content-Encoding")).contains("gzip");
        assertThat(styles.headers().firstValue("Cache-Control")).contains("no-cache");
        // The date is the jar's, which an upgrade may leave as it was.
        assertThat(styles.headers().firstValue("Last-Modified")).isEmpty();
        assertThat(styles.headers().firstValue("ETag"))
                .isPresent()
                .isEqualTo(get("/widgets/site.css").headers().firstValue("ETag"))
                .isNotEqualTo(get("/widgets/stage.js").headers().firstValue("ETag"));
    }

    /** The one line, with no stack trace, that a start which fails should print. */
    private String refusal(String... arguments) throws InterruptedException {
        var process = new PinionProcess(directory, List.of(arguments));
        assertThat(process.exitStatus()).as(process.output()).isOne();
        assertThat(process.output()).hasLineCount(1);
        return process.output();
    }

    private HttpResponse<Void> get(String path) throws IOException, InterruptedException {
        try (HttpClient client = HttpClient.newHttpClient()) {
            return client.send(
                    HttpRequest.newBuilder(URI.create(running.url(path)))
                            .header("Accept-Encoding", "gzip")
                            .build(),
                    BodyHandlers.discarding());
        }
    }
}
