package dev.pinion.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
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
    private TestServices services;
    private Account sam;

    @BeforeEach
    void finishTheLesson(@TempDir Path lessons) throws IOException {
        folder = lessons;
        start(LESSON);
        sam = services.get(Accounts.class).createGuest();
        StudentProgress progress = services.get(StudentProgress.class);
        progress.open(sam, at("welcome"));
        progress.complete(sam, at("welcome"));
        progress.open(sam, at("add"));
        services.get(StudentProgress.class).answer(sam, at("add"), "sum", "4");
    }

    @AfterEach
    void close() {
        services.close();
        database.close();
    }

    @Test
    void progressFollowsRewordedHeadingsAndARenamedTaskAndBackAgain() throws IOException {
        restartWith(LESSON.replace("Welcome", "Hello").replace("Add", "Sums"));
        assertThat(states("sums")).containsExactly(StepStatus.DONE, StepStatus.DONE);

        restartWith(LESSON.replace("Add", "Sums {#total}").replace("id: sum", "id: four"));
        assertThat(states("total")).containsExactly(StepStatus.DONE, StepStatus.DONE);
        assertThat(credit("total", "four")).contains(TaskCredit.EARNED);

        restartWith(LESSON.replace("Welcome", "Hello").replace("Add", "Sums"));
        assertThat(states("sums")).containsExactly(StepStatus.DONE, StepStatus.DONE);
    }

    @Test
    void aRenameIsRecordedThoughNobodyHasWorkedThereYet() throws IOException {
        restartWith(LESSON + "## Double\n" + question("twice", "Twice three?"));
        StepRef old = at("double");
        restartWith(LESSON + "## Doubling\n" + question("times", "Twice three?"));

        services.get(StudentProgress.class).open(sam, old);
        services.get(StudentProgress.class).answer(sam, old, "twice", "6");

        assertThat(credit("doubling", "times")).contains(TaskCredit.EARNED);
    }

    @Test
    void aRewordedHeadingKeepsItsWorkWhenAQuestionGoesOrComes() throws IOException {
        restartWith(LESSON + question("twice", "Twice three?"));

        restartWith("## New\nFirst.\n" + LESSON.replace("Add", "Sums") + "## Newer\nLast.\n");
        assertThat(credit("sums", "sum")).contains(TaskCredit.EARNED);

        restartWith(LESSON.replace("Add", "Totals") + question("thrice", "Three twos?"));
        assertThat(credit("totals", "sum")).contains(TaskCredit.EARNED);
    }

    @Test
    void aStepIsKnownByItsTextAndATaskByItsAnswerAndMostOfItsWords() throws IOException {
        String text = "\nCount on from the first number, as often as the second one says.\n";
        restartWith(LESSON.replace("## Add", "## Add" + text)
                .replace("id: sum", "id: four")
                .replace("Two and two?", "What is two and two?"));
        assertThat(credit("add", "four")).contains(TaskCredit.EARNED);

        restartWith("## Counting" + text + "## Welcome\nHello.\n");
        assertThat(states("counting")).containsExactly(StepStatus.DONE, StepStatus.DONE);
    }

    @Test
    void anUnrelatedStepInTheSamePlaceInheritsNothing() throws IOException {
        restartWith("## Welcome\nHello.\n## Double\n" + question("twice", "Twice three?"));

        assertThat(states("double")).containsExactly(StepStatus.DONE, StepStatus.OPEN);
    }

    @Test
    void anotherQuestionInheritsNothingAndTheLogSaysWhatIsHidden(CapturedOutput log) throws IOException {
        restartWith(LESSON.replace("id: sum", "id: product").replace("Two and two?", "Twice two?"));
        assertThat(credit("add", "product")).isEmpty();
        assertThat(log).contains("the task 'sum' of the step 'add' of 'sums', which is gone");

        restartWith(LESSON);
        assertThat(credit("add", "sum")).contains(TaskCredit.EARNED);
    }

    @Test
    void progressFollowsALessonIntoAFileOfAnotherName() throws IOException {
        services.close();
        Files.delete(folder.resolve("sums.md"));
        Files.writeString(folder.resolve("week-1.md"), "---\nid: sums\n---\n" + LESSON.replace("Add", "Total"));
        services = new TestServices(database, folder);

        assertThat(credit("total", "sum")).contains(TaskCredit.EARNED);
    }

    /** The tests' own lessons stand in for the built-in ones, since they come first on the class path. */
    @Test
    void progressFollowsAnIdThatANewReleaseChangesInABuiltInLesson() throws IOException {
        String released = Files.readString(Path.of("src/test/resources/lessons/every-kind.md"));
        Files.writeString(folder.resolve("every-kind.md"), released.replace("{#controls}", "{#dials}"));
        restartWith(LESSON);
        StepRef before = services.get(Catalog.class).find("every-kind", "dials").orElseThrow();
        services.get(StudentProgress.class).open(sam, before);
        services.get(StudentProgress.class).nextHint(sam, before, "fast");

        services.close();
        services = new TestServices(database, Path.of(""));

        StepRef after =
                services.get(Catalog.class).find("every-kind", "controls").orElseThrow();
        assertThat(services.get(StudentProgress.class)
                        .read(sam, after)
                        .hints(after.step().task("fast").orElseThrow()))
                .hasSize(1);
    }

    private static String question(String id, String ask) {
        return "```question\n{id: %s, type: number, ask: %s, answer: 6}\n```\n".formatted(id, ask);
    }

    private void restartWith(String text) throws IOException {
        services.close();
        start(text);
    }

    private void start(String text) throws IOException {
        Files.writeString(folder.resolve("sums.md"), text);
        services = new TestServices(database, folder);
    }

    private StepRef at(String stepId) {
        return services.get(Catalog.class).find("sums", stepId).orElseThrow();
    }

    private Optional<TaskCredit> credit(String stepId, String taskId) {
        return services.get(StudentProgress.class).open(sam, at(stepId)).credit(taskId);
    }

    private List<StepStatus> states(String stepId) {
        StepRef stepRef = at(stepId);
        return stepRef.lesson().steps().stream()
                .map(services.get(StudentProgress.class).inRevision(sam, stepRef.revision())::status)
                .toList();
    }
}
