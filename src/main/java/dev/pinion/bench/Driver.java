package dev.pinion.bench;

import dev.pinion.ui.AccountCookie;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.json.JsonMapper;

/**
 * The second process, which plays the students. It reads its {@link Plan} as a line of JSON, and answers each further
 * line with the totals since the one before. It ends with its input, so it cannot outlive the server.
 */
public final class Driver {
    private static final Duration PACE = Duration.ofMillis(4);

    /** So that the rounds of different students are not in step. */
    private static final Duration BETWEEN_ARRIVALS = Duration.ofMillis(20);

    record Plan(URI site, List<Routine> routines) {}

    /** A hand-off to another thread for each frame would double the processor time taken from the server. */
    private final HttpClient client =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private final List<DrivenPage> pages = new CopyOnWriteArrayList<>();
    private final URI site;
    private Tally tally = new Tally();

    private Driver(URI site) {
        this.site = site;
    }

    public static void run(BufferedReader in, PrintWriter out) throws IOException, InterruptedException {
        Plan plan = JsonMapper.shared().readValue(in.readLine(), Plan.class);
        var driver = new Driver(plan.site());
        Thread.ofPlatform().daemon().start(driver::keepActing);
        for (Routine routine : plan.routines()) {
            driver.connect(routine).join();
            Thread.sleep(BETWEEN_ARRIVALS);
        }
        while (in.readLine() != null) {
            out.println(JsonMapper.shared().writeValueAsString(driver.takeTotals()));
            out.flush();
        }
    }

    static CompletableFuture<WebSocket> connect(HttpClient client, URI site, String token, WebSocket.Listener page) {
        return client.newWebSocketBuilder()
                .header("Cookie", AccountCookie.NAME + "=" + token)
                .header("Origin", "http://" + site.getAuthority())
                .buildAsync(URI.create("ws://" + site.getAuthority() + "/live"), page);
    }

    private CompletableFuture<WebSocket> connect(Routine routine) {
        var page = new DrivenPage(routine, isStudent(routine) ? tally : new Tally());
        pages.add(page);
        return connect(client, site, routine.token(), page);
    }

    private void keepActing() {
        while (true) {
            for (int index = 0; index < pages.size(); index++) {
                DrivenPage page = pages.get(index);
                if (!page.closed()) {
                    page.act(System.nanoTime());
                } else if (!isStudent(page.routine())) {
                    // A nuisance that is thrown out comes straight back.
                    var again = new DrivenPage(page.routine(), new Tally());
                    pages.set(index, again);
                    var unused = connect(client, site, page.routine().token(), again);
                }
            }
            LockSupport.parkNanos(PACE.toNanos());
        }
    }

    private Tally.Totals takeTotals() {
        Tally finished = tally;
        tally = new Tally();
        pages.stream().filter(page -> isStudent(page.routine())).forEach(page -> page.tallyInto(tally));
        return finished.totals();
    }

    private static boolean isStudent(Routine routine) {
        return routine.manner() == Routine.Manner.STUDENT;
    }
}
