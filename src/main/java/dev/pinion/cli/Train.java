package dev.pinion.cli;

import dev.pinion.app.Site;
import dev.pinion.app.StartupException;
import dev.pinion.storage.H2File;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Starts a site on scratch data, opens its first page and ends. From this run the JVM learns which classes to cache. */
@Command(name = "train", hidden = true)
final class Train implements Callable<Integer> {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    /** What Vaadin's script sends to have the course page built. */
    private static final String NAVIGATE = """
            {"csrfToken": %s, "syncId": %s, "clientId": %s, "rpc": [{"type": "event", "node": 1, "event": "ui-navigate",
            "data": {"route": "/", "query": "", "appShellTitle": "", "historyState": {}, "trigger": ""}}]}""";

    @Parameters(paramLabel = "DIR", description = "A folder to make, for the scratch data.")
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Path folder;

    @Override
    public Integer call() throws StartupException, IOException, InterruptedException {
        var database = new H2File(Files.createDirectory(folder));
        // Beforehand, so that the run both makes a database and opens one that exists.
        database.upgrade();
        Site site = Site.start(
                database,
                Map.of(
                        "server.address",
                        "127.0.0.1",
                        "server.port",
                        "0",
                        "pinion.data",
                        database.folder().toString()));
        try (HttpClient browser =
                HttpClient.newBuilder().cookieHandler(new CookieManager()).build()) {
            visit(browser, URI.create(site.address()));
        } finally {
            site.stop();
        }
        return ExitCode.OK;
    }

    private static void visit(HttpClient browser, URI site) throws IOException, InterruptedException {
        send(browser, HttpRequest.newBuilder(site));
        send(browser, HttpRequest.newBuilder(site.resolve("/widgets/site.css")));
        JsonNode page = JsonMapper.shared()
                .readTree(send(browser, HttpRequest.newBuilder(site.resolve("/?v-r=init&location="))))
                .path("appConfig");
        JsonNode state = page.path("uidl");
        String message =
                NAVIGATE.formatted(state.path("Vaadin-Security-Key"), state.path("syncId"), state.path("clientId"));
        send(
                browser,
                HttpRequest.newBuilder(site.resolve("/?v-r=uidl&v-uiId=" + page.path("v-uiId")))
                        .header("Content-Type", "application/json; charset=UTF-8")
                        .POST(HttpRequest.BodyPublishers.ofString(message)));
    }

    private static String send(HttpClient browser, HttpRequest.Builder request)
            throws IOException, InterruptedException {
        HttpResponse<String> response = browser.send(
                request.version(HttpClient.Version.HTTP_1_1).timeout(TIMEOUT).build(),
                HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IOException(response.uri() + " answered " + response.statusCode());
        }
        return response.body();
    }
}
