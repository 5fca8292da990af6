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

    record Plan(URI site, List<PagePlan> plans) {}

    /** A hand-off to another thread for each frame would double the processor time taken from the server. */
    private final HttpClient client =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private final List<DrivenPage> pages = new CopyOnWriteArrayList<>();
    private final URI site;
    private PageCounters counters = new PageCounters();

    private Driver(URI site) {
        this.site = site;
    }

    public static void run(BufferedReader in, PrintWriter out) throws IOException, InterruptedException {
        Plan plan = JsonMapper.shared().readValue(in.readLine(), Plan.class);
        var driver = new Driver(plan.site());
        Thread.ofPlatform().daemon().start(driver::keepActing);
        for (PagePlan pagePlan : plan.plans()) {
            driver.connect(pagePlan).join();
            Thread.sleep(BETWEEN_ARRIVALS);
        }
        while (in.readLine() != null) {
            out.println(JsonMapper.shared().writeValueAsString(driver.takeTotals()));
            out.flush();
        }
    }

    static CompletableFuture<WebSocket> connect(
            HttpClient client, URI endpoint, String token, WebSocket.Listener page) {
        return client.newWebSocketBuilder()
                .header("Cookie", AccountCookie.NAME + "=" + token)
                .header("Origin", "http://" + endpoint.getAuthority())
                .buildAsync(URI.create("ws://" + endpoint.getAuthority() + endpoint.getPath()), page);
    }

    private CompletableFuture<WebSocket> connect(PagePlan plan) {
        var page = new DrivenPage(plan, isStudent(plan) ? counters : new PageCounters());
        pages.add(page);
        return connect(client, site.resolve("/live"), plan.token(), page);
    }

    private void keepActing() {
        while (true) {
            for (int index = 0; index < pages.size(); index++) {
                DrivenPage page = pages.get(index);
                if (!page.closed()) {
                    page.act(System.nanoTime());
                } else if (!isStudent(page.plan())) {
                    // A nuisance that is thrown out comes straight back.
                    var again = new DrivenPage(page.plan(), new PageCounters());
                    pages.set(index, again);
                    var unused =
                            connect(client, site.resolve("/live"), page.plan().token(), again);
                }
            }
            LockSupport.parkNanos(PACE.toNanos());
        }
    }

    private PageCounters.Totals takeTotals() {
        PageCounters finished = counters;
        counters = new PageCounters();
        pages.stream().filter(page -> isStudent(page.plan())).forEach(page -> page.countInto(counters));
        return finished.totals();
    }

    private static boolean isStudent(PagePlan plan) {
        return plan.manner() == PagePlan.Manner.STUDENT;
    }
}
