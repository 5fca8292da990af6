package dev.pinion.report;

import static dev.pinion.progress.StepStatus.DONE;
import static dev.pinion.progress.StepStatus.EXCUSED;
import static dev.pinion.progress.StepStatus.EXTRA;
import static dev.pinion.progress.StepStatus.LOCKED;
import static dev.pinion.progress.StepStatus.OPEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.ProgressMerge;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.testing.School;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ada has finished a built-in lesson, and Ben is part of the way through it, when a release adds to it. */
class ReleaseAdditionsTest {
    private static final String READ = "## Read\nOnly words.\n";
    private static final String ADD = "## Add\n" + question("sum", "Two and two?");
    private static final String HALVE = "## Halve\n" + question("half", "Half of eight?");
    private static final String END = "## End\nThat is all.\n";
    private static final String SQUARE = "## Square\n" + question("square", "What does two squared make?");
    private static final String ROOT = question("root", "The root of sixteen?");

    @TempDir
    Path release;

    private School school;
    private TestServices services;
    private Account tess;
    private Account ada;
    private Account ben;
    private long classId;

    @BeforeEach
    void work() throws IOException {
        school = new School(Files.createDirectory(release.resolve("lessons")));
        tess = school.teacher("Tess");
        ada = school.student("Ada");
        ben = school.student("Ben");
        classId = school.classOf(tess, "9b", ada, ben).id();
        upgradeTo(READ + ADD + HALVE + END);
        finish(ada, "read", "add", "halve", "end");
        finish(ben, "read", "add");
    }

    @AfterEach
    void close() {
        services.close();
        school.close();
    }

    @Test
    void aFinishedLessonStaysFinishedWithTheSameGrade() throws IOException {
        String marks = marks("Ada");

        upgradeTo(READ + SQUARE + ADD + ROOT + HALVE.replace("Halve", "Halves") + END);

        assertThat(states(ada)).containsExactly(DONE, EXTRA, DONE, DONE, DONE);
        assertThat(standing(ada).finished()).isTrue();
        assertThat(standing(ada).resume().id()).isEqualTo("end");
        assertThat(marks("Ada")).isEqualTo(marks).startsWith("Ada,ada,100,4,0,0,4,");
        assertThat(services.get(ClassGrids.class)
                        .of(tess, classId, at("read").lesson())
                        .rows()
                        .getFirst()
                        .steps()
                        .get(1)
                        .status())
                .isEqualTo(GridCell.Status.EXTRA);
        var day = LocalDate.parse("2030-01-07");
        var filter = new OverviewFilter(Optional.empty(), Optional.empty(), day, day, ZoneOffset.UTC);
        assertThat(services.get(Overviews.class).of(school.admin(), filter))
                .returns(1, Overview::lessonsFinished)
                .returns(6, Overview::stepsFinished);
    }

    @Test
    void theNewStepCanBeTriedDoneAndResetWithoutLoss() throws IOException {
        upgradeTo(READ + SQUARE + ADD + HALVE + END);
        TeacherOverrides overrides = services.get(TeacherOverrides.class);
        overrides.excuse(tess, ada.id(), at("square"), false);

        progress().open(ada, at("square"));
        List.of("1", "2", "3").forEach(wrong -> progress().answer(ada, at("square"), "square", wrong));
        assertThat(marks("Ada")).startsWith("Ada,ada,100,4,0,0,4,");
        assertThat(services.get(ClassGrids.class).needingHelp(tess, classId)).isEmpty();

        finish(ada, "square");
        assertThat(marks("Ada")).startsWith("Ada,ada,100,5,0,0,5,");

        overrides.reset(tess, ada.id(), at("square"));
        assertThat(states(ada)).containsExactly(DONE, EXTRA, DONE, DONE, DONE);
    }

    @Test
    void aStudentPastTheNewStepGoesOnWhereTheyWereButNeedsItToFinish() throws IOException {
        upgradeTo(READ + SQUARE + ADD + HALVE.replace("Halve", "Halves") + END);

        assertThat(states(ben)).containsExactly(DONE, OPEN, DONE, OPEN, LOCKED);
        assertThat(standing(ben).resume().id()).isEqualTo("add");
        finish(ben, "halves", "square", "end");
        assertThat(standing(ben).finished()).isTrue();
    }

    @Test
    void aStudentWhoReachesTheEndIsSentBackToTheNewStep() throws IOException {
        finish(ben, "halve");
        progress().open(ben, at("end"));
        upgradeTo(READ + SQUARE + ADD + HALVE + END);
        finish(ben, "end");

        assertThat(standing(ben).resume().id()).isEqualTo("square");
    }

    @Test
    void eachFurtherReleaseDoesTheSameAndAnExcusedStepCountsAsFinished() throws IOException {
        services.get(TeacherOverrides.class).excuse(tess, ben.id(), at("halve"), true);
        finish(ben, "end");

        upgradeTo(READ + SQUARE + ADD + HALVE + END);
        upgradeTo(READ + SQUARE + ADD + HALVE + END + "## Root\n" + ROOT);

        assertThat(states(ben)).containsExactly(DONE, EXTRA, DONE, EXCUSED, DONE, EXTRA);
        assertThat(marks("Ben")).startsWith("Ben,ben,100,3,0,1,4,");
    }

    @Test
    void aStepThatWasDoneOnceATaskTurnedOptionalStaysDoneWhenAnotherIsAdded() throws IOException {
        upgradeTo(READ + ADD + HALVE + ROOT + END);
        progress().open(ben, at("halve"));
        progress().answer(ben, at("halve"), "half", "4");

        String optional = ROOT.replace("4}", "4, optional: true}");
        upgradeTo(READ + ADD + HALVE + optional + END);
        upgradeTo(READ + ADD + HALVE + optional + question("third", "A third of twelve?") + END);

        assertThat(states(ben)).containsExactly(DONE, DONE, DONE, OPEN);
    }

    @Test
    void aGuestWhoHadFinishedTakesThatAlongToAnAccount() throws IOException {
        Account guest = services.get(Accounts.class).createGuest();
        finish(guest, "read", "add", "halve", "end");
        upgradeTo(READ + SQUARE + ADD + HALVE + END);
        progress().open(ben, at("square"));

        services.get(ProgressMerge.class).move(guest, ben);

        assertThat(states(ben)).containsExactly(DONE, EXTRA, DONE, DONE, DONE);
    }

    @Test
    void aStepThatAnAuthorAddsToTheirOwnFileIsStillAskedOfEveryone() throws IOException {
        Files.writeString(release.resolve("lessons/sums.md"), READ + SQUARE + ADD + HALVE + END);
        services.close();
        services = new TestServices(school.database(), release.resolve("lessons"));

        assertThat(states(ada)).containsExactly(DONE, OPEN, DONE, DONE, DONE);
    }

    private static String question(String id, String ask) {
        return "```question\n{id: %s, type: number, ask: %s, answer: 4}\n```\n".formatted(id, ask);
    }

    private void upgradeTo(String lesson) throws IOException {
        if (services != null) {
            services.close();
        }
        Files.writeString(release.resolve("lessons/sums.md"), lesson);
        services = TestServices.ofRelease(school.database(), release);
    }

    private void finish(Account student, String... steps) {
        for (String step : steps) {
            progress()
                    .open(student, at(step))
                    .remaining()
                    .forEach(task -> progress().answer(student, at(step), task.id(), "4"));
            progress().complete(student, at(step));
        }
    }

    private StudentProgress progress() {
        return services.get(StudentProgress.class);
    }

    private StepRef at(String step) {
        return services.get(Catalog.class).find("sums", step).orElseThrow();
    }

    private LessonProgress standing(Account student) {
        return progress().inLesson(student, at("read").lesson());
    }

    private List<StepStatus> states(Account student) {
        return at("read").lesson().steps().stream()
                .map(standing(student)::status)
                .toList();
    }

    private String marks(String name) {
        return new String(services.get(Gradebooks.class).of(tess, classId).csv(), UTF_8)
                .lines()
                .filter(line -> line.startsWith(name))
                .findFirst()
                .orElseThrow();
    }
}
