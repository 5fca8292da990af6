package dev.pinion.bench;

import dev.pinion.catalog.StepRef;
import dev.pinion.live.play.ServerLoad;
import dev.pinion.live.protocol.Request;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Opens, plays and closes 10,000 runs of the course's scenes over real sockets, and prints the live heap as it goes. */
public final class ChurnBenchmark {
    private static final int RUNS = 10_000;
    private static final int BATCH = 1_000;

    private ChurnBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (var site = new ScratchSite();
                var client = HttpClient.newHttpClient()) {
            List<StepRef> scenes = site.scenes();
            var enrolled = IntStream.range(0, scenes.size())
                    .mapToObj(number -> site.enrol(number, scenes.get(number)))
                    .toList();
            System.out.println("Runs closed  Live heap (MB)  Threads");
            for (int run = 1; run <= RUNS; run++) {
                ScratchSite.SignedInStudent enrol = enrolled.get(run % enrolled.size());
                StepRef stepRef = enrol.progress().stepRef();
                try (var page = SocketPage.open(
                        client,
                        site.address(),
                        enrol.token(),
                        stepRef.lesson().id(),
                        stepRef.step().id())) {
                    page.send(new Request.Play().json());
                    page.awaitState(state -> state.path("status").stringValue().equals("playing"));
                    page.send(new Request.Pause().json());
                    page.awaitState(state -> !state.path("status").stringValue().equals("playing"));
                    page.send(new Request.Leave().json());
                }
                if (run % BATCH == 0) {
                    Thread.sleep(Duration.ofSeconds(1));
                    System.out.printf(
                            "%11d %15.1f %8d%n",
                            run,
                            LoadRun.liveHeap() / 1e6,
                            Thread.getAllStackTraces().size());
                }
            }
            System.out.println(
                    "Runs still open: " + site.service(ServerLoad.class).now().open());
        }
    }
}
