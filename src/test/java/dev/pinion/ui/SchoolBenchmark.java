package dev.pinion.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.util.FileSystemUtils;

/**
 * Measures a crowd from one address against a real server: how long signing in takes, and the heap that an open lesson
 * page holds, with its session and push socket but without a live run. It takes about five minutes.
 */
public final class SchoolBenchmark {
    private static final int STUDENTS = 200;
    private static final Pattern STEP = Pattern.compile("lessons/gears/[\\w-]+");
    private static final Pattern HISTOGRAM_ROW = Pattern.compile("(?m)^ *\\d+: +\\d+ +(\\d+) +(\\S+)");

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
        try (Server server = Server.start("--lessons", lessons.toString())) {
            var benchmark = new SchoolBenchmark(server);
            benchmark.timeSigningIn();
            benchmark.weighPages();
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
        List<String> steps = STEP.matcher(visitor().open("/lessons/gears"))
                .results()
                .map(step -> "/" + step.group())
                .distinct()
                .toList();
        // Once through the steps first, so that what is made only once is not counted.
        steps.stream().map(this::openTab).toList().forEach(SchoolBenchmark::close);
        Thread.sleep(UNTIL_SESSIONS_END);
        Map<String, Long> before = heap();

        List<Tab> tabs = IntStream.range(0, STUDENTS)
                .mapToObj(student -> openTab(steps.get(student % steps.size())))
                .toList();
        report("with the page open", before);
        tabs.forEach(SchoolBenchmark::close);
        report("once the tab has closed", before);
        Thread.sleep(UNTIL_SESSIONS_END);
        report("once the session has ended", before);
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

    private static void report(String when, Map<String, Long> before) throws IOException {
        Map<String, Long> growth = heap();
        before.forEach((type, bytes) -> growth.merge(type, -bytes, Long::sum));
        long total = growth.values().stream().mapToLong(Long::longValue).sum();
        System.out.printf("Heap for each student %s: %.1f KB%n", when, total / 1000.0 / STUDENTS);
        growth.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(5)
                .forEach(type -> System.out.printf("  %6.1f %s%n", type.getValue() / 1000.0 / STUDENTS, type.getKey()));
    }

    /** The server's live bytes by class, which {@code jcmd} counts after a full collection. */
    private static Map<String, Long> heap() throws IOException {
        long server = serverProcess().pid();
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        Process count = new ProcessBuilder(jcmd.toString(), Long.toString(server), "GC.class_histogram").start();
        String histogram = new String(count.getInputStream().readAllBytes(), UTF_8);
        count.onExit().join();
        return HISTOGRAM_ROW
                .matcher(histogram)
                .results()
                .collect(Collectors.toMap(row -> row.group(2), row -> Long.parseLong(row.group(1)), Long::sum));
    }
}
