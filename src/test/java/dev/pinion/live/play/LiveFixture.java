package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.Request;
import dev.pinion.live.schedule.Cpu;
import dev.pinion.live.schedule.Scheduler;
import dev.pinion.live.schedule.SystemCpu;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.PacingWatch;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.StudioPreviews;
import dev.pinion.testing.SampleSteps;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Real workers and a real database behind one lesson, with no web server. */
abstract class LiveFixture {
    private static final String LESSON = """
            ---
            gating: open
            ---
            ## Spin
            ```scene
            controls:
              drive: {label: Drive, min: 0, max: 6, step: 0.1, value: 0}
              size: {min: 0.2, max: 1, step: 0.1, value: 0.4}
              boost: {value: false, hold: true}
            parts:
              a: {type: gear, at: [2, 2], radius: size, motor: "if(boost, 9, drive)"}
              b: {type: circle, at: [6, 4], radius: 0.2}
            readouts:
              spin: {value: a.spin}
              boosts: {value: count(boost), score: true}
              later: {label: SECRET, value: 42, after: turn}
            goals:
              turn: {text: Turn it, when: "near(a.spin, 3, 0.5)", hints: [SECRET]}
              crawl: {text: SECRET, when: "near(a.spin, 1, 0.1)", after: turn, optional: true}
              calm: {text: Hands off, when: t > 1.5 and a.spin > 2, handsOff: true, optional: true}
            solution:
              set: {drive: 3.1}
              inputs: [{at: 0.2, set: {drive: 1}}]
            ```

            ## Rule
            ```scene
            given:
              rate: {pick: [2, 3]}
            controls:
              rule: {arguments: [w], value: "0"}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: rule(rate)}
            readouts:
              rate: {value: rate}
            goals:
              double: {text: Double it, when: "near(a.spin, 2 * rate, 0.01)", trials: 1}
            solution:
              set: {rule: 2 * w}
            ```

            ## Chain
            ```scene
            given:
              rate: {pick: [2, 3]}
            controls:
              rule: {arguments: [w], value: "0"}
              other: {arguments: [w], value: "0"}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: rule(rate) + other(rate)}
            goals:
              double: {text: Double it, when: "t > 1.1 and near(a.spin, 2 * rate, 0.01)", trials: 1}
              keep: {text: Keep it up, when: t > 1.2 and a.spin > 1, after: double}
            solution:
              set: {rule: 2 * w}
            ```

            ## Sizes
            ```scene
            controls:
              size: {min: 0.1, max: 0.9, step: 0.1, value: 0.5}
            parts:
              a: {type: gear, at: [2, 2], radius: size}
            goals:
              small: {text: Small, when: size < 0.25}
              large: {text: Large, when: size > 0.75, hints: [More]}
            solution:
              set: {size: 0.2}
              inputs: [{at: 1, set: {size: 0.8}}]
            ```

            ## Measure
            ```scene
            controls:
              pace: {min: 1, max: 9, step: 1, value: 1}
            parts:
              ball: {type: circle, at: [0, 0], radius: 0.2, velocity: [pace, 0]}
            collect: {x: pace, y: ball.x, when: t >= 0.5}
            goals:
              far: {text: Far, when: ball.x > 8 and t < 1, hints: [More]}
            solution:
              set: {pace: 9}
            ```
            ## Fall
            ```scene
            gravity: [0, -10]
            duration: 4
            view: [-5, -100, 5, 5]
            controls:
              push: {min: 0, max: 9, step: 1, value: 0}
            parts:
              ball: {type: circle, at: [0, 0], radius: 0.2, mass: 2, velocity: [push, 0]}
            readouts:
              height: {value: ball.y}
              later: {value: 42, after: deep}
            goals:
              deep: {text: Deep, when: ball.y < -19.9}
            solution: {}
            ```
            ## Workshop
            ```scene
            controls:
              rate: {min: 0, max: 6, step: 1, value: 1}
              build: {kit: {ball: 6}, within: [0, 0, 8, 5]}
            parts:
              a: {type: gear, at: [7, 1], radius: 0.4, motor: rate}
            ```
            ## Fine
            ```scene
            controls:
              pieces: {min: 10, max: 5000, step: 10, value: 10}
            parts:
              line: {type: curve, x: 8 * s, y: 1, segments: pieces}
            ```
            ## Throw
            ```scene
            gravity: [0, 0]
            duration: 2
            controls:
              pace: {min: 0, max: 9, step: 1, value: 1}
              push: {value: false, hold: true}
            parts:
              ball: {type: circle, at: [0, 0], radius: 0.2, mass: 1, velocity: [pace, 0], force: [0, "if(push, 6, 0)"]}
            ```
            ```question
            {id: far, type: predict, ask: How far?, measure: ball.x, at: 0.5}
            ```
            ```question
            {id: pushed, type: predict, ask: How fast along?, measure: ball.vx, when: ball.vy > 1}
            ```
            """ + SampleSteps.DROP;

    public final TestDatabase database = new TestDatabase();

    public TestServices services;
    Scheduler scheduler;
    public LiveRuns runs;
    public Account ada;
    long memoryForRuns = Long.MAX_VALUE / 2;

    @TempDir
    public Path folder;

    @BeforeEach
    void begin() throws IOException {
        serve("open");
        ada = guest();
    }

    @AfterEach
    void end() {
        stop();
        database.close();
    }

    /** Starts the server, or starts it again on the same database. */
    void serve(String gating) throws IOException {
        serve(gating, 0);
    }

    void serve(String gating, int capacity) throws IOException {
        if (runs != null) {
            stop();
        }
        Files.writeString(folder.resolve("demo.md"), LESSON.replace("gating: open", "gating: " + gating));
        services = new TestServices(database, folder);
        assertThat(services.get(Catalog.class).find("demo"))
                .as("the test's lesson")
                .isPresent();
        scheduler = new Scheduler(cpu(), capacity);
        runs = new LiveRuns(
                services.get(OpenedRevisions.class),
                services.get(StudentProgress.class),
                services.get(StudioPreviews.class),
                scheduler,
                new OpenRuns(memoryForRuns),
                services.get(PacingWatch.class));
    }

    Cpu cpu() {
        return new SystemCpu();
    }

    /** Called again and again while a test waits. */
    void whileWaiting() {}

    /** As the server does on SIGTERM. */
    void stopRuns() {
        runs.stop();
    }

    private void stop() {
        stopRuns();
        scheduler.stop();
        services.close();
    }

    protected Account guest() {
        return services.get(Accounts.class).createGuest();
    }

    protected ScriptedPage open(Account student, String step) {
        return new ScriptedPage(student, runs, new Request.Open("demo", step, "", ""), this::whileWaiting);
    }

    protected StepRef at(String step) {
        return services.get(Catalog.class).find("demo", step).orElseThrow();
    }

    protected List<String> column(String query) {
        return database.jdbc().sql(query).query(String.class).list();
    }
}
