package dev.pinion.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pinion.live.protocol.Request;
import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import dev.pinion.ui.AccountCookie;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Kills the server while students earn goals as fast as they can. For a longer drill, set {@code -Dkills=20}. */
class CrashIT {
    private static final int KILLS = Integer.getInteger("kills", 2);
    private static final int STUDENTS = 24;
    private static final int STEPS = 150;

    /** A tick mark that a student was shown. */
    private record Shown(String token, int step) {}

    private final HttpClient client = HttpClient.newHttpClient();
    private final Queue<Shown> shown = new ConcurrentLinkedQueue<>();
    private final Map<String, AtomicInteger> nextStep = new HashMap<>();

    @Test
    void noCompletionThatWasShownIsLost(@TempDir Path lessons) throws Exception {
        Files.writeString(lessons.resolve("drill.md"), lesson());
        var dice = new Random(7);
        try (Server server = Server.startProcess("--lessons", lessons.toString())) {
            URI site = URI.create(server.url("/"));
            Stream.generate(() -> guestToken(site))
                    .limit(STUDENTS)
                    .forEach(token -> nextStep.put(token, new AtomicInteger()));
            for (int kill = 0; kill < KILLS; kill++) {
                int enough = shown.size() + dice.nextInt(STUDENTS, 4 * STUDENTS);
                try (var students = Executors.newCachedThreadPool()) {
                    nextStep.keySet().forEach(token -> students.execute(() -> workUntilTheServerDies(site, token)));
                    try {
                        await().pollInterval(Duration.ofMillis(1))
                                .atMost(Duration.ofMinutes(2))
                                .until(() -> shown.size() >= enough);
                    } finally {
                        server.stop();
                    }
                }
                if (kill + 1 < KILLS) {
                    server.restartAsProcess();
                } else {
                    server.restart();
                }
            }

            assertThat(List.copyOf(shown).parallelStream()
                            .filter(mark -> !stillDone(site, mark))
                            .toList())
                    .isEmpty();
            System.out.printf("%d tick marks outlived %d kills%n", shown.size(), KILLS);
        }
    }

    private void workUntilTheServerDies(URI site, String token) {
        while (true) {
            // No step is taken twice, so a lost mark cannot be earned again.
            int step = nextStep.get(token).getAndIncrement();
            try (var page = SocketPage.open(client, site, token, "drill", "s" + step)) {
                page.send(Request.of(new Input.Set("drive", new Setting.Amount(3)))
                        .json());
                page.send(new Request.Play().json());
                page.awaitState(CrashIT::done);
                shown.add(new Shown(token, step));
                page.send(new Request.Leave().json());
            } catch (IOException | CompletionException | InterruptedException died) {
                return;
            }
        }
    }

    private boolean stillDone(URI site, Shown mark) {
        try (var page = SocketPage.open(client, site, mark.token(), "drill", "s" + mark.step())) {
            return done(page.awaitState(state -> true));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError("Could not open " + mark, e);
        }
    }

    private static boolean done(JsonNode state) {
        return state.at("/goals/0/status").stringValue().equals("done");
    }

    private String guestToken(URI site) {
        var visitor = new PlainVisitor(client, site.toString(), Map.of());
        visitor.open("/");
        return visitor.cookieHeaders().get(AccountCookie.NAME).split("[=;]", 3)[1];
    }

    private static String lesson() {
        return IntStream.range(0, STEPS)
                .mapToObj("""
                        ## S%d
                        ```scene
                        duration: 5
                        controls: {drive: {min: 0, max: 6, value: 0}}
                        parts: {wheel: {type: gear, at: [2, 2], radius: 0.5, motor: drive}}
                        goals: {turn: {text: Turn it, when: wheel.spin > 1}}
                        solution: {set: {drive: 3}}
                        ```
                        """::formatted)
                .collect(Collectors.joining("", "---\ngating: open\n---\n", ""));
    }
}
