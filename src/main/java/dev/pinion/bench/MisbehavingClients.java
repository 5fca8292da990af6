package dev.pinion.bench;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.Request;
import dev.pinion.run.SceneProver;
import dev.pinion.source.Diagnostics;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a school's server must shrug off: a heavy scene, two floods, a page that never reads, and endless checks. */
final class MisbehavingClients {
    static final String LESSON = "trouble";

    private static final int BALLS = 290;
    private static final long ROUND_MILLIS = 60_000;

    private MisbehavingClients() {}

    /** One scene that is as dear to step as the limits allow, and one that is as dear to send. */
    static String lesson() {
        return """
                ---
                gating: open
                ---
                ## Heavy
                ```scene
                substeps: 16
                parts:
                  bowl: {type: rail, points: [[0, 9], [0, -2], [8, -2], [8, 9]], segments: 200}
                %s
                ```
                ## Bulky
                ```scene
                substeps: 1
                gravity: [0, -0.0001]
                parts:
                %s
                ```
                """.formatted(balls(""), balls(", velocity: [0.01, 0], spin: 1, damping: 0.01, arrows: true"));
    }

    static List<PagePlan> nuisances(ScratchSite site, int firstNumber) {
        Catalog catalog = site.service(Catalog.class);
        StepRef heavy = catalog.find(LESSON, "heavy").orElseThrow();
        StepRef bulky = catalog.find(LESSON, "bulky").orElseThrow();
        return List.of(
                plan(site.enrol(firstNumber, heavy), PagePlan.Manner.NUISANCE, 0),
                plan(site.enrol(firstNumber + 1, heavy), PagePlan.Manner.NUISANCE, 100),
                plan(site.enrol(firstNumber + 2, site.scenes().getFirst()), PagePlan.Manner.NUISANCE, 1000),
                plan(site.enrol(firstNumber + 3, bulky), PagePlan.Manner.DEAF, 0));
    }

    /** Proves the course's scenes over and over, as publishing does, until what it returns is run. */
    static Runnable keepChecking(ScratchSite site) {
        List<StepRef> scenes = site.scenes();
        var wanted = new AtomicBoolean(true);
        Thread.ofPlatform().daemon().start(() -> {
            for (int count = 0; wanted.get(); count++) {
                SceneProver.prove(
                        scenes.get(count % scenes.size()).step().scene().orElseThrow(), new Diagnostics());
            }
        });
        return () -> wanted.set(false);
    }

    /** Each reset builds the world again. A page may send 120 requests a second before it is thrown out. */
    private static PagePlan plan(ScratchSite.SignedInStudent enrol, PagePlan.Manner manner, int resetsInASecond) {
        String reset = new Request.Reset().json();
        List<PagePlan.Cue> flood = IntStream.range(0, (int) (resetsInASecond * ROUND_MILLIS / 1000))
                .mapToObj(count -> new PagePlan.Cue(1000L * count / resetsInASecond, reset))
                .toList();
        StepRef stepRef = enrol.progress().stepRef();
        List<String> opening = List.of(reset, new Request.Play().json());
        return new PagePlan(
                manner, enrol.token(), stepRef.lesson().id(), stepRef.step().id(), opening, flood, ROUND_MILLIS);
    }

    private static String balls(String moreFields) {
        return IntStream.range(0, BALLS)
                .mapToObj(ball -> "  b%d: {type: circle, radius: 0.12, at: [%s, %s]%s}"
                        .formatted(ball, 1.5 + 0.3 * (ball % 17), 4 + 0.3 * Math.floorDiv(ball, 17), moreFields))
                .collect(Collectors.joining("\n"));
    }
}
