package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each earlier release's built-in lessons must still be readable, and work on them must carry over to today's. */
class PastCoursesTest {
    @AutoClose
    private final TestDatabase database = new TestDatabase();

    static List<Path> courses() throws IOException {
        try (Stream<Path> zips = Files.list(Path.of("src/test/courses"))) {
            return zips.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("courses")
    void whoeverHadFinishedItStillHas(Path course) throws IOException {
        Account student;
        List<Revision> earlier;
        try (var then = TestServices.ofRelease(database, course)) {
            student = then.get(Accounts.class).createGuest();
            earlier = then.get(Catalog.class).revisions();
            earlier.forEach(revision -> finish(then.get(StudentProgress.class), student, revision));
        }
        try (var zip = FileSystems.newFileSystem(course);
                Stream<Path> files = Files.list(zip.getPath("lessons"))) {
            assertThat(earlier).as("its lessons that this release can read").hasSameSizeAs(files.toList());
        }

        try (var now = TestServices.ofRelease(database, Path.of("."))) {
            for (Revision old : earlier) {
                Lesson lesson = now.get(Catalog.class)
                        .find(old.lesson().id())
                        .orElseThrow()
                        .lesson();
                LessonProgress progress = now.get(StudentProgress.class).inLesson(student, lesson);
                assertThat(lesson.steps())
                        .allSatisfy(step -> assertThat(progress.status(step))
                                .as("%s/%s", lesson.id(), step.id())
                                .isEqualTo(old.stepRef(step.id()).isPresent() ? StepStatus.DONE : StepStatus.EXTRA));
            }
        }
    }

    /** Its goals may no longer be met on today's physics, so the rows are written as that release left them. */
    private void finish(StudentProgress progress, Account student, Revision revision) {
        for (Step step : revision.lesson().steps()) {
            progress.open(student, new StepRef(revision, step));
            for (Task task : step.tasks()) {
                database.jdbc().sql("""
                        insert into completion (visit_id, task_id, credit, revision, completed_at)
                        select id, ?, 'EARNED', ?, active_at from visit where completed_at is null""").params(task.id(), revision.hash()).update();
            }
            database.jdbc().sql("update visit set completed_at = active_at").update();
        }
    }
}
