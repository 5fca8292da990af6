package dev.pinion.workflow;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Answer;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Simulation;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A lesson file that is saved again and again, and one student's work on it. */
abstract class EditedLesson {
    static final String SCENE = """
            ```scene
            controls:
              drive: {min: 0, max: 6, step: 1, value: 0}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: drive}
            goals:
              turn: {text: Turn it, when: a.spin > 1.5, hints: [Use the slider]}
            solution:
              set: {drive: 6}
            ```
            """;

    final TestDatabase database = new TestDatabase();
    TestServices services;
    StudentProgress progress;
    Account sam;
    private Path folder;

    @BeforeEach
    void keepFolder(@TempDir Path lessons) {
        folder = lessons;
    }

    @AfterEach
    void close() {
        services.close();
        database.close();
    }

    /** Numbered from 1, whichever sums they hold. */
    static String exercises(int... sums) {
        return IntStream.range(0, sums.length)
                .mapToObj(i -> "## Exercise " + (i + 1) + "\nWork this one out.\n" + question("q", sums[i]))
                .collect(Collectors.joining());
    }

    static String question(String id, int factor) {
        return "```question\n{id: %s, type: number, ask: What is ten times %d?, answer: %d, hints: [Add a zero.]}\n```\n"
                .formatted(id, factor, 10 * factor);
    }

    void serve(String steps) throws IOException {
        if (services != null) {
            services.close();
        }
        Files.writeString(folder.resolve("sums.md"), "---\ngating: open\n---\n" + steps);
        services = new TestServices(database, folder);
        progress = services.get(StudentProgress.class);
        if (sam == null) {
            sam = services.get(Accounts.class).createGuest();
        }
    }

    void answer(StepRef stepRef, String question, int factor) {
        progress.open(sam, stepRef);
        progress.answer(sam, stepRef, question, String.valueOf(10 * factor));
    }

    void earn(String stepId, String goal) {
        var simulation = new Simulation(
                at(stepId).step().scene().orElseThrow(),
                progress.open(sam, at(stepId)).seed(),
                Map.of());
        simulation.advance();
        progress.record(sam, at(stepId), new AttemptResult(UUID.randomUUID(), simulation.recording(), Set.of(goal)));
    }

    List<String> responses(String stepId, String question) {
        return progress.open(sam, at(stepId)).answers(question).stream()
                .map(Answer::response)
                .toList();
    }

    StepRef at(String stepId) {
        return services.get(Catalog.class).find("sums", stepId).orElseThrow();
    }

    List<StepStatus> states() {
        Lesson lesson = services.get(Catalog.class).find("sums").orElseThrow().lesson();
        return lesson.steps().stream()
                .map(progress.inLesson(sam, lesson)::status)
                .toList();
    }
}
