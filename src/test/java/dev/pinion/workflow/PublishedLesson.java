package dev.pinion.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Publisher;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Setting;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A lesson that a teacher has published from the studio, and a student. */
abstract class PublishedLesson {
    static final String HEAD = "---\nid: wheels\ngating: strict\n---\n";
    static final String SPIN = """
            ## Spin
            ```scene
            duration: 2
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
    static final String ASK = """
            ## Ask
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```
            ```question
            {id: way, type: choice, ask: Which way?, options: [{text: Left, correct: true}, Right, Neither]}
            ```
            """;
    static final String LESSON = HEAD + SPIN + ASK;
    static final String RENAMED = LESSON.replace("## Spin", "## Whirl").replace("turn:", "go:");
    static final IdRename STEP = new IdRename(StepOrTaskId.ofStep("spin"), "whirl");
    static final IdRename TASK = new IdRename(StepOrTaskId.ofTask("spin", "turn"), "go");

    final TestDatabase database = new TestDatabase();
    TestServices services;
    EditImpact impact;
    StudentProgress progress;
    Account teacher;
    Account sam;
    String draftId;

    @BeforeEach
    void publishFirst(@TempDir Path folder) {
        services = new TestServices(database, folder);
        impact = services.get(EditImpact.class);
        progress = services.get(StudentProgress.class);
        long id = student().id();
        database.jdbc()
                .sql("update account set role = 'TEACHER' where id = ?")
                .param(id)
                .update();
        teacher = services.get(Accounts.class).find(id).orElseThrow();
        sam = student();
        draftId = services.get(Drafts.class).create(teacher, "Wheels").id();
        publish(LESSON);
    }

    @AfterEach
    void close() {
        services.close();
        database.close();
    }

    Account student() {
        return services.get(Accounts.class).createGuest();
    }

    Publisher.Review review(String text) {
        Drafts drafts = services.get(Drafts.class);
        Draft draft = drafts.get(teacher, draftId);
        drafts.save(teacher, draftId, draft.version(), text);
        var review = services.get(Publisher.class).review(teacher, draftId, stepRef -> {});
        assertThat(review.revision()).as("%s", review.findings()).isPresent();
        return review;
    }

    void publish(String text, IdRename... renames) {
        impact.publish(teacher, review(text), List.of(renames));
    }

    StepRef at(String stepId) {
        return services.get(Catalog.class).find("wheels", stepId).orElseThrow();
    }

    List<StepStatus> states(StepRef stepRef) {
        return stepRef.lesson().steps().stream()
                .map(progress.inRevision(sam, stepRef.revision())::status)
                .toList();
    }

    void spin(Account student, StepRef stepRef, double drive) {
        long seed = progress.open(student, stepRef).seed();
        var simulation =
                new Simulation(stepRef.step().scene().orElseThrow(), seed, Map.of("drive", new Setting.Amount(drive)));
        while (!simulation.goals().getFirst().met() && !simulation.ended()) {
            simulation.advance();
        }
        assertThat(simulation.goals().getFirst().met()).isTrue();
        services.get(StudentProgress.class)
                .record(student, stepRef, new AttemptResult(UUID.randomUUID(), simulation.recording(), Set.of("turn")));
    }

    void answer(StepRef stepRef, String question, String response) {
        progress.open(sam, stepRef);
        services.get(StudentProgress.class).answer(sam, stepRef, question, response);
    }
}
