package dev.pinion.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.storage.Database;
import dev.pinion.storage.H2File;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.http.HttpStatus;

/** The server that has an H2 database open, as the command line sees it: the other end of {@link CliController}. */
final class RunningServer {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final DataFolder.Contact contact;

    private RunningServer(DataFolder.Contact contact) {
        this.contact = contact;
    }

    /** Empty if this process can open the database itself, as it always can PostgreSQL. */
    static Optional<RunningServer> holding(Database database) throws StartupException, IOException {
        if (!(database instanceof H2File file)) {
            return Optional.empty();
        }
        var folder = new DataFolder(file.folder());
        if (folder.inUse()) {
            return Optional.of(new RunningServer(folder.readControl()));
        }
        folder.requireWhole();
        folder.requireDatabase();
        return Optional.empty();
    }

    String resetPassword(String username) throws IOException, StartupException {
        var password = new ByteArrayOutputStream();
        ask(CliController.RESET_PASSWORD, "username=" + URLEncoder.encode(username, UTF_8), password);
        return password.toString(UTF_8);
    }

    void backUp(OutputStream destination) throws IOException, StartupException {
        ask(CliController.BACKUP, "", destination);
    }

    private void ask(String path, String form, OutputStream answer) throws IOException, StartupException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(contact.address() + path))
                .header(CliController.TOKEN_HEADER, contact.token())
                .header("Content-Type", "application/x-www-form-urlencoded")
                .timeout(TIMEOUT)
                .POST(HttpRequest.BodyPublishers.ofString(form))
                .build();
        try (HttpClient client =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
            HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                if (response.statusCode() != HttpStatus.OK.value()) {
                    throw new StartupException(new String(body.readAllBytes(), UTF_8));
                }
                body.transferTo(answer);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ConnectException e) {
            throw new StartupException(
                    "the database is in use, but no server answers at " + contact.address()
                            + ". If one is starting or stopping, try again in a moment.",
                    e);
        }
    }
}
