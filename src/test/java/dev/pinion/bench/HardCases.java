package dev.pinion.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.live.protocol.Request;
import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import dev.pinion.ui.AccountCookie;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** A server in a process with a 512 MB heap, bystanders who play on it, and what other users can do to it. */
final class HardCases implements AutoCloseable {
    private static final String LESSON = """
            ---
            gating: open
            ---
            ## Spin
            ```scene
            duration: 3600
            controls: {drive: {min: 0, max: 6, step: 0.01, value: 1}}
            parts: {wheel: {type: gear, at: [2, 2], radius: 0.5, motor: drive}}
            ```
            ## Curve
            ```scene
            duration: 1
            controls:
              across: {arguments: [s], value: 8 * s}
              up: {arguments: [s], value: "1"}
            parts:
              line: {type: curve, x: across(s), y: up(s), segments: 5000}
              ball: {type: circle, at: [4, 4], radius: 0.2}
            ```
            ## Heap
            ```scene
            duration: 0.1
            gravity: [0, 0]
            substeps: 16
            iterations: 200
            controls: {apart: {min: 0, max: 1, step: 0.001, value: 1}}
            parts:
            %s
            ```
            """.formatted(IntStream.range(0, 300)
            .mapToObj("  b%d: {type: circle, radius: 0.1, at: [%1$d * apart, 2]}"::formatted)
            .collect(Collectors.joining("\n")));

    final Server server;

    /** One for each worker of a small machine. */
    final List<SocketPage> bystanders;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Their own, so that their frames do not wait behind the others' requests. */
    private final HttpClient bystandersClient = HttpClient.newHttpClient();

    private final URI site;

    HardCases(Path lessons) throws IOException {
        Files.writeString(lessons.resolve("hard.md"), LESSON);
        server = Server.startProcess("--lessons", lessons.toString());
        site = URI.create(server.url("/"));
        bystanders = Stream.generate(() -> SocketPage.open(bystandersClient, site, guest(), "hard", "spin"))
                .limit(2)
                .toList();
        for (SocketPage page : bystanders) {
            page.send(new Request.SingleTick().json());
            // After an input, a run's frames come one at a time and a late one shows.
            page.send(Request.of(new Input.Set("drive", new Setting.Amount(2))).json());
            page.send(new Request.Play().json());
        }
    }

    void tangledCurves(int guests) throws Exception {
        for (SocketPage page :
                all(guests, "curve", set("across", "4 + 4 * sin(8191 * s)"), set("up", "2 + 2 * cos(6007 * s)"))) {
            awaitFault(page, "too much work");
        }
    }

    void heaps(int guests) throws Exception {
        for (SocketPage page : all(guests, "heap", set("apart", 0.0))) {
            awaitFault(page, "pairs of shapes");
        }
    }

    /** Each is within the bound on memory, and takes most of a second for a tick or passes the bound on work. */
    void longTicks(int guests) throws Exception {
        for (SocketPage page : all(guests, "heap", set("apart", 0.008), new Request.SingleTick().json())) {
            try (page) {
                page.awaitState(state -> !state.path("status").stringValue().equals("ready"));
            }
        }
    }

    void halfACharacter() throws Exception {
        try (SocketPage page = open(guest(), "curve")) {
            page.send("{\"type\": \"set\", \"control\": \"up\", \"value\": \"s + \\ud83d\"}");
            assertThat(page.await("feedback", feedback -> true).toString()).contains("cannot be used in a formula");
        }
    }

    /** Makes the server's first attempt, of so many inputs, and asks for its replay this often at once. */
    void replays(int inputs, int requests) throws Exception {
        String token = guest();
        try (SocketPage page = open(token, "spin")) {
            for (int input = 0; input < inputs; input++) {
                page.send(new Request.SingleTick().json());
                page.send(set("drive", input % 600 / 100.0));
            }
            // The run answers this after all before it. A costly run drops what still waits when its socket closes.
            page.send(new Request.Slow(true).json());
            page.awaitState(state -> state.path("slow").asBoolean());
        }
        HttpRequest replay = HttpRequest.newBuilder(site.resolve("/replays/1"))
                .header("Cookie", AccountCookie.NAME + "=" + token)
                .build();
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(status(replay).join()).isEqualTo(200));

        assertThat(Stream.generate(() -> status(replay)).limit(requests).toList())
                .map(CompletableFuture::join)
                .contains(200)
                .isSubsetOf(200, 503);
    }

    /** Each opens a page, with its sockets, and as many runs as it may. Returns how many were let in. */
    int guests(int count) {
        return (int) IntStream.range(0, count)
                .filter(number -> {
                    var visitor = new PlainVisitor(client, site.toString(), Map.of());
                    if (visitor.get("/").statusCode() == 503) {
                        return false;
                    }
                    visitor.open("/lessons/hard/spin");
                    visitor.connectPush();
                    visitor.connect("/live/page", "http://" + site.getAuthority())
                            .join();
                    for (int run = 0; run < 4; run++) {
                        Driver.connect(client, site.resolve("/live"), tokenOf(visitor), new WebSocket.Listener() {})
                                .thenCompose(socket ->
                                        socket.sendText(new Request.Open("hard", "spin", "", "").json(), true))
                                .exceptionally(refused -> null)
                                .join();
                    }
                    return true;
                })
                .count();
    }

    /** The bystanders' runs go on, and nothing has failed. */
    void assertWell() {
        for (SocketPage page : bystanders) {
            long before = page.frames();
            Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> page.frames() > before + 5);
            page.send(new Request.Ping().json());
        }
        assertThat(status(HttpRequest.newBuilder(site.resolve("/health")).build())
                        .join())
                .isEqualTo(200);
        assertThat(server.output()).doesNotContain("OutOfMemory", "ERROR");
    }

    @Override
    public void close() {
        client.shutdownNow();
        bystandersClient.shutdownNow();
        server.close();
    }

    /** Opens them all first, so that the requests arrive together. */
    private List<SocketPage> all(int guests, String step, String... requests) throws Exception {
        var pages = new ArrayList<SocketPage>();
        for (int guest = 0; guest < guests; guest++) {
            pages.add(open(guest(), step));
            pages.getLast().awaitState(state -> true);
        }
        pages.forEach(page -> Stream.of(requests).forEach(page::send));
        return pages;
    }

    private static void awaitFault(SocketPage page, String words) throws Exception {
        try (page) {
            page.awaitState(state -> state.path("fault").asString("").contains(words));
        }
    }

    private CompletableFuture<Integer> status(HttpRequest request) {
        return client.sendAsync(request, HttpResponse.BodyHandlers.discarding()).thenApply(HttpResponse::statusCode);
    }

    private static String set(String control, Object value) {
        return new Request.Set(control, Setting.of(value)).json();
    }

    private SocketPage open(String token, String step) {
        return SocketPage.open(client, site, token, "hard", step);
    }

    private String guest() {
        var visitor = new PlainVisitor(client, site.toString(), Map.of());
        visitor.open("/");
        return tokenOf(visitor);
    }

    private static String tokenOf(PlainVisitor visitor) {
        return visitor.cookieHeaders().get(AccountCookie.NAME).split("[=;]", 3)[1];
    }
}
