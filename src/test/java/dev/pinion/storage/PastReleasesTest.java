package dev.pinion.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.physics.SceneWorld;
import dev.pinion.progress.Answer;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.AttemptLookup;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.LockedPrediction;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StoredAttempt;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.run.Replays;
import dev.pinion.scene.Setting;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.SampleSchool;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestPostgres;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What any release left behind must still open, and mean what it meant. See {@link ReleaseFixture}. */
class PastReleasesTest {
    @TempDir
    Path folder;

    static List<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(ReleaseFixture.ALL)) {
            return folders.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsDatabaseOpens(Path release) throws IOException {
        var copy = new H2File(folder);
        Files.copy(new H2File(release).file(), copy.file());

        assertHoldsTheSampleSchool(copy);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsBackupRestoresIntoEitherDatabase(Path release) throws Exception {
        Path backup = release.resolve(ReleaseFixture.BACKUP);

        assertHoldsTheSampleSchool(Dumps.restore(backup, new H2File(folder)));
        assertHoldsTheSampleSchool(Dumps.restore(backup, TestPostgres.empty()));
    }

    /** The school's own lesson stands in for a built-in one, as the two are stored alike. */
    @ParameterizedTest
    @MethodSource("releases")
    void aLessonThatWasFinishedInItStaysSoWhenAStepIsAdded(Path release) throws IOException {
        var copy = new H2File(folder);
        Files.copy(new H2File(release).file(), copy.file());
        try (TestDatabase database = TestDatabase.open(copy)) {
            Path lessons = Files.createDirectory(folder.resolve("lessons"));
            byte[] source = database.jdbc()
                    .sql("select source from revision")
                    .query((row, number) -> row.getBytes(1))
                    .single();
            Files.writeString(lessons.resolve("wheels.md"), new String(source, UTF_8) + "\n## More\nAdded since.\n");
            Files.write(lessons.resolve("wheel.svg"), SampleSchool.PICTURE);

            try (TestServices services = TestServices.ofRelease(database, folder)) {
                Account ada = services.get(Accounts.class).signIn("ada", AccountForms.PASSWORD);
                Revision added =
                        services.get(Catalog.class).find(SampleSchool.LESSON_ID).orElseThrow();
                assertThat(services.get(StudentProgress.class).inRevision(ada, added))
                        .returns(true, LessonProgress::finished)
                        .returns(1, LessonProgress::extraSteps);
            }
        }
    }

    private static void assertHoldsTheSampleSchool(Database stored) {
        try (TestDatabase database = TestDatabase.open(stored);
                TestServices services = SampleSchool.services(database)) {
            Accounts accounts = services.get(Accounts.class);
            Account tess = accounts.signIn("tess", AccountForms.PASSWORD);
            Account ada = accounts.signIn("ada", AccountForms.PASSWORD);

            assertClass(services, tess, ada);
            assertDraft(services, tess);
            assertProgress(services, ada);
            assertThat(database.jdbc()
                            .sql("select id from attempt order by id")
                            .query(Long.class)
                            .list())
                    .map(id -> services.get(AttemptLookup.class).find(tess, id).orElseThrow())
                    .allMatch(PastReleasesTest::replaysAsItShould)
                    .extracting(StoredAttempt::passed)
                    .containsExactly(false, true);
            assertThat(accounts.createGuest().id())
                    .as("an id that nobody has had")
                    .isEqualTo(6);
        }
    }

    /** Only the engine that made a recording must reach its very end state. A later one says that it differs. */
    private static boolean replaysAsItShould(StoredAttempt attempt) {
        boolean faithful = Replays.endsAsRecorded(
                attempt.progress().stepRef().step().scene().orElseThrow(), attempt.recording());
        return faithful || !attempt.recording().engine().equals(SceneWorld.ENGINE);
    }

    private static void assertClass(TestServices services, Account tess, Account ada) {
        SchoolClass physics = services.get(Classes.class).managedBy(tess).getFirst();
        assertThat(physics.name()).isEqualTo("Physics 9B");
        assertThat(services.get(Classes.class).members(tess, physics.id()))
                .extracting(person -> person.account().displayName(), Person::disabled)
                .containsExactly(tuple("Ada Ångström", false), tuple("Bea", true));
        assertThat(services.get(Assignments.class).givenTo(ada))
                .extracting(Assignment::due)
                .containsExactly(Optional.of(SampleSchool.DUE));
    }

    private static void assertDraft(TestServices services, Account tess) {
        Drafts drafts = services.get(Drafts.class);
        Draft draft = drafts.editableBy(tess).getFirst();
        assertThat(draft.status()).isEqualTo(Draft.Status.CHANGED);
        assertThat(draft.text()).contains("## Unfinished");
        assertThat(drafts.history(tess, draft.id())).hasSize(1);
        assertThat(drafts.export(tess, draft.id(), draft.text()).images())
                .containsEntry("wheel.svg", SampleSchool.PICTURE);
    }

    private static void assertProgress(TestServices services, Account ada) {
        Revision lesson =
                services.get(Catalog.class).find(SampleSchool.LESSON_ID).orElseThrow();
        Function<String, StepProgress> at = step -> services.get(StudentProgress.class)
                .read(ada, lesson.stepRef(step).orElseThrow());
        assertThat(lesson.lesson().steps())
                .hasSize(3)
                .allMatch(step -> at.apply(step.id()).status().complete());
        StepProgress spin = at.apply("spin");
        assertThat(spin.credit("turn")).contains(TaskCredit.EARNED);
        assertThat(spin.settings()).containsEntry("drive", new Setting.Amount(3));
        assertThat(spin.hints(spin.visibleTasks().getFirst())).hasSize(1);
        assertThat(at.apply("ask").answers("sum"))
                .extracting(Answer::response, Answer::correct)
                .containsExactly(tuple("5", false), tuple("4", true));
        assertThat(at.apply("drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(5.5, OptionalDouble.of(4.905)));
    }
}
