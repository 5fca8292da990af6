package dev.pinion.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Place;
import dev.pinion.progress.Credit;
import dev.pinion.progress.Progress;
import dev.pinion.progress.Questions;
import dev.pinion.progress.StepState;
import dev.pinion.school.Account;
import dev.pinion.school.Accounts;
import dev.pinion.testing.Services;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class FileEditsTest {
    private static final String LESSON = """
            ## Welcome
            Hello.
            ## Add
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```
            """;

    private final TestDatabase database = new TestDatabase();
    private Path folder;
    private Services services;
    private Account sam;

    @BeforeEach
    void finishTheLesson(@TempDir Path lessons) throws IOException {
        folder = lessons;
        start(LESSON);
        sam = services.get(Accounts.class).createGuest();
        Progress progress = services.get(Progress.class);
        progress.open(sam, at("welcome"));
        progress.complete(sam, at("welcome"));
        progress.open(sam, at("add"));
        services.get(Questions.class).answer(sam, at("add"), "sum", "4");
    }

    @AfterEach
    void close() {
        services.close();
        database.close();
    }

    @Test
    void progressFollowsRewordedHeadingsAndARenamedTaskAndBackAgain() throws IOException {
        restartWith(LESSON.replace("Welcome", "Hello").replace("Add", "Sums"));
        assertThat(states("sums")).containsExactly(StepState.DONE, StepState.DONE);

        restartWith(LESSON.replace("Add", "Sums {#total}").replace("id: sum", "id: four"));
        assertThat(states("total")).containsExactly(StepState.DONE, StepState.DONE);
        assertThat(credit("total", "four")).contains(Credit.EARNED);

        restartWith(LESSON.replace("Welcome", "Hello").replace("Add", "Sums"));
        assertThat(states("sums")).containsExactly(StepState.DONE, StepState.DONE);
    }

    @Test
    void anotherQuestionInheritsNothingAndTheLogSaysWhatIsHidden(CapturedOutput log) throws IOException {
        restartWith(LESSON.replace("id: sum", "id: product").replace("Two and two?", "Twice two?"));
        assertThat(credit("add", "product")).isEmpty();
        assertThat(log).contains("the task 'sum' of the step 'add' of 'sums', which is gone");

        restartWith(LESSON);
        assertThat(credit("add", "sum")).contains(Credit.EARNED);
    }

    private void restartWith(String text) throws IOException {
        services.close();
        start(text);
    }

    private void start(String text) throws IOException {
        Files.writeString(folder.resolve("sums.md"), text);
        services = new Services(database, folder);
    }

    private Place at(String stepId) {
        return services.get(Catalog.class).find("sums", stepId).orElseThrow();
    }

    private Optional<Credit> credit(String stepId, String taskId) {
        return services.get(Progress.class).open(sam, at(stepId)).credit(taskId);
    }

    private List<StepState> states(String stepId) {
        Place place = at(stepId);
        return place.lesson().steps().stream()
                .map(services.get(Progress.class).inRevision(sam, place.revision())::state)
                .toList();
    }
}
