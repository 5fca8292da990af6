package dev.pinion.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinSession;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.springframework.util.FileSystemUtils;

/**
 * Measures a crowd from one address against a real server: how long signing in takes, and the heap that an open lesson
 * page holds, with its session and push socket but without a live run. It takes about five minutes.
 */
public final class SchoolBenchmark {
    private static final int STUDENTS = 200;
    private static final Pattern STEP = Pattern.compile("lessons/gears/[\\w-]+");

    /** The idle time of a session without pages, and Tomcat's minute between looks for such sessions. */
    private static final Duration UNTIL_SESSIONS_END = Duration.ofSeconds(200);

    private record Tab(PlainVisitor visitor, WebSocket push) {}

    private final HttpClient client = HttpClient.newHttpClient();
    private final Server server;

    private SchoolBenchmark(Server server) {
        this.server = server;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path lessons = Files.createTempDirectory("pinion-lessons");
        String gears = Files.readString(Path.of("lessons/gears.md"));
        Files.writeString(
                lessons.resolve("gears.md"),
                gears.replaceAll("(?m)^gating:.*\n", "").replaceFirst("---\n", "---\ngating: open\n"));
        try (Server server = Server.startProcess("--lessons", lessons.toString())) {
            var benchmark = new SchoolBenchmark(server);
            benchmark.weighPages();
            benchmark.timeSigningIn();
        } finally {
            FileSystemUtils.deleteRecursively(lessons);
        }
    }

    private void timeSigningIn() {
        time("sign up", student -> enter("/sign-up", student, Map.of("Your name", "Student")));
        time("sign in", student -> enter("/sign-in", student, Map.of()));
    }

    private void enter(String page, int student, Map<String, String> otherEntries) {
        var entries = new HashMap<>(otherEntries);
        entries.putAll(Map.of("Username", "student" + student, "Password", AccountForms.PASSWORD));
        PlainVisitor visitor = visitor();
        visitor.open(page);
        visitor.submit(entries);
        assertThat(visitor.open("/")).contains("Sign out");
        visitor.leave();
    }

    private static void time(String act, IntConsumer each) {
        long start = System.nanoTime();
        Duration cpuBefore = serverCpu();
        try (ExecutorService crowd = Executors.newVirtualThreadPerTaskExecutor()) {
            IntStream.range(0, STUDENTS)
                    .mapToObj(student -> CompletableFuture.runAsync(() -> each.accept(student), crowd))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        System.out.printf(
                "%d students %s at once: %.1f s, with %.1f s of the server's CPU%n",
                STUDENTS,
                act,
                (System.nanoTime() - start) / 1e9,
                serverCpu().minus(cpuBefore).toMillis() / 1e3);
    }

    private static Duration serverCpu() {
        return serverProcess().info().totalCpuDuration().orElseThrow();
    }

    private static ProcessHandle serverProcess() {
        return ProcessHandle.current().children().findFirst().orElseThrow();
    }

    private void weighPages() throws IOException, InterruptedException {
        PlainVisitor scout = visitor();
        List<String> steps = STEP.matcher(scout.open("/lessons/gears"))
                .results()
                .map(step -> "/" + step.group())
                .distinct()
                .toList();
        scout.leave();
        List<Tab> tabs = IntStream.range(0, STUDENTS)
                .mapToObj(student -> openTab(steps.get(student % steps.size())))
                .toList();
        Heap open = Heap.ofServer();
        tabs.forEach(SchoolBenchmark::close);
        Heap closed = Heap.ofServer();
        Thread.sleep(UNTIL_SESSIONS_END);
        Heap ended = Heap.ofServer();

        open.print("with the page open", ended);
        closed.print("once the tab has closed", ended);
        ended.print("once the session has ended", ended);
    }

    private Tab openTab(String step) {
        PlainVisitor visitor = visitor();
        assertThat(visitor.open(step)).contains("step-opening");
        return new Tab(
                visitor, visitor.connect(visitor.pushPath(), server.url("/")).join());
    }

    private static void close(Tab tab) {
        tab.visitor().leave();
        tab.push().abort();
    }

    private PlainVisitor visitor() {
        return new PlainVisitor(client, server.url("/"), Map.of());
    }

    /** The table of live objects that {@code jcmd} prints after a full collection. */
    private record Heap(String histogram) {
        static Heap ofServer() throws IOException {
            Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
            String server = Long.toString(serverProcess().pid());
            Process count = new ProcessBuilder(jcmd.toString(), server, "GC.class_histogram").start();
            String histogram = new String(count.getInputStream().readAllBytes(), UTF_8);
            count.onExit().join();
            return new Heap(histogram);
        }

        void print(String when, Heap empty) {
            System.out.printf(
                    "Heap %s: %.1f MB, or %.0f KB for each student; %d pages, %d sessions%n",
                    when,
                    bytes() / 1e6,
                    (bytes() - empty.bytes()) / 1e3 / STUDENTS,
                    instances(UI.class),
                    instances(VaadinSession.class));
        }

        private long bytes() {
            return figure("Total +\\d+ +(\\d+)");
        }

        private long instances(Class<?> type) {
            return figure("(?m)(\\d+) +\\d+ +" + Pattern.quote(type.getName()) + "$");
        }

        private long figure(String pattern) {
            Matcher row = Pattern.compile(pattern).matcher(histogram);
            return row.find() ? Long.parseLong(row.group(1)) : 0;
        }
    }
}
