package dev.pinion.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Place;
import dev.pinion.progress.OpenSteps;
import dev.pinion.progress.Previews;
import dev.pinion.progress.Progress;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.progress.Runs;
import dev.pinion.school.Account;
import dev.pinion.school.Accounts;
import dev.pinion.testing.Services;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Real workers and a real database behind one lesson, with no web server. */
abstract class LiveSite {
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
              boosts: {value: count(boost)}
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

            ## Drop
            ```scene
            parts:
              ball: {type: circle, at: [4, 4], radius: 0.2}
            ```
            ```question
            {id: fall, type: predict, ask: How fast?, measure: ball.speed, at: 0.5, unit: m/s}
            ```
            """;

    final TestDatabase database = new TestDatabase();
    /** The latest task that was put off by each delay, for a test that cannot wait so long. */
    final Map<Duration, Runnable> alarms = new ConcurrentHashMap<>();

    Services services;
    Scheduler scheduler;
    LiveRuns runs;
    Account ada;

    @TempDir
    Path folder;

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
        services = new Services(database, folder);
        assertThat(services.get(Catalog.class).find("demo"))
                .as("the test's lesson")
                .isPresent();
        scheduler = new Scheduler(capacity) {
            @Override
            Future<?> after(Duration delay, Runnable task) {
                alarms.put(delay, task);
                return super.after(delay, task);
            }
        };
        runs = new LiveRuns(
                services.get(OpenSteps.class),
                services.get(Progress.class),
                services.get(Runs.class),
                services.get(ProgressEvents.class),
                services.get(Previews.class),
                scheduler);
    }

    private void stop() {
        runs.stop();
        scheduler.stop();
        services.close();
    }

    Account guest() {
        return services.get(Accounts.class).createGuest();
    }

    ScriptedPage open(Account student, String step) {
        return new ScriptedPage(student, runs, step, "");
    }

    Place at(String step) {
        return services.get(Catalog.class).find("demo", step).orElseThrow();
    }

    List<String> column(String query) {
        return database.jdbc().sql(query).query(String.class).list();
    }
}
