package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Simulation;
import dev.pinion.testing.SampleSteps;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** One small lesson on a real database, and a student who has not begun it. */
abstract class ProgressFixture {
    static final String LESSON = """
            ---
            gating: strict
            ---
            ## Read
            Only words.

            ## Spin
            ```scene
            duration: 2
            given:
              target: {between: [1, 4], step: 0.1}
            controls:
              drive: {min: 0, max: 6, step: 0.1, value: 0}
              start: {value: [2, 2], within: [1, 1, 3, 3]}
              power: {value: true}
              rule: {arguments: [w], value: w}
            parts:
              a: {type: gear, at: start, radius: 0.4, motor: "if(power, rule(drive), 0)"}
            goals:
              turn: {text: Turn it, when: a.spin > 0.5, hints: [First hint, Second hint]}
              fast: {text: Faster, when: a.spin > target, after: turn}
              flat-out: {text: Flat out, when: a.spin > 5.5, optional: true}
            solution:
              set: {drive: 6}
            ```

            ## Ask
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```
            ```question
            {id: product, type: number, ask: Two times three?, answer: 6, attempts: 2, after: sum}
            ```
            """ + SampleSteps.DROP;
    static final String OPEN_LESSON = LESSON.replace("gating: strict", "gating: open");

    final TestDatabase database = new TestDatabase();
    TestServices services;
    StudentProgress progress;
    Account ada;

    @TempDir
    Path folder;

    @BeforeEach
    void begin() throws IOException {
        serve(OPEN_LESSON);
        ada = guest();
    }

    @AfterEach
    void end() {
        services.close();
        database.close();
    }

    /** Starts again with this text for the lesson, on the same database. */
    void serve(String lesson) throws IOException {
        Files.writeString(folder.resolve("lesson.md"), lesson);
        if (services != null) {
            services.close();
        }
        services = new TestServices(database, folder);
        progress = services.get(StudentProgress.class);
    }

    Account guest() {
        return services.get(Accounts.class).createGuest();
    }

    StepRef at(String stepId) {
        return services.get(Catalog.class)
                .revisions()
                .getFirst()
                .stepRef(stepId)
                .orElseThrow();
    }

    StepProgress open(Account student, String stepId) {
        return progress.open(student, at(stepId));
    }

    LessonProgress standing(Account student) {
        return progress.inLesson(student, at("read").lesson());
    }

    List<StepStatus> states(Account student) {
        return at("read").lesson().steps().stream()
                .map(standing(student)::status)
                .toList();
    }

    /** Stores a new run of the step "spin" that met these goals. */
    AttemptResult run(Account student, String... met) {
        AttemptResult attempt = attempt(open(student, "spin").seed(), met);
        progress.record(student, at("spin"), attempt);
        return attempt;
    }

    AttemptResult attempt(long seed, String... met) {
        var simulation = new Simulation(at("spin").step().scene().orElseThrow(), seed, Map.of());
        simulation.advance();
        return new AttemptResult(UUID.randomUUID(), simulation.recording(), Set.of(met));
    }

    <T> List<T> column(String query, Class<T> type) {
        return database.jdbc().sql(query).query(type).list();
    }
}
