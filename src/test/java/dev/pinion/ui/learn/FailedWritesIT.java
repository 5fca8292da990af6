package dev.pinion.ui.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The database refuses some of a student's work, each time partway through the transaction. */
class FailedWritesIT {
    private static final String LESSON = """
            ---
            gating: open
            ---
            ## Work
            ```scene
            controls:
              drive: {min: 0, max: 6, step: 0.1, value: 0}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: drive}
            goals:
              turn: {text: Turn it, when: a.spin > 0.5, hints: [Use the drive]}
            solution:
              set: {drive: 6}
            ```
            ```question
            {id: doomed, type: number, ask: Two and two?, answer: 4, hints: [Count], explain: Two pairs.}
            ```
            ```question
            {id: unhinted, type: number, ask: Three and three?, answer: 6, hints: [Double it]}
            ```
            ## Read
            Only words.
            ## Shut
            Never seen.
            """;

    private static final List<String> FAULTS = List.of(
            "completion add check (task_id <> 'doomed')",
            "hint add check (task_id <> 'unhinted')",
            "visit add check (solution_shown_at is null)",
            "visit add check (completed_at is null)",
            "visit add check (step_id <> 'shut')");

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void theStudentIsToldAndIsShownNothingThatWasNotStored(@TempDir Path lessons, @TempDir Path data)
            throws IOException {
        Files.writeString(lessons.resolve("faults.md"), LESSON);
        prepareFaultyDatabase(data);
        try (Server server = Server.start("--lessons", lessons.toString(), "--data", data.toString())) {
            Page page = browsers.desktop();
            LessonDriver lesson = LessonDriver.open(page, server, "faults", "work");
            Locator doomed = lesson.question("doomed");

            assertTold(page, () -> lesson.answer("doomed", "4"));
            assertThat(lesson.field("doomed")).hasValue("4");
            assertThat(lesson.feedback("doomed")).isEmpty();

            assertTold(
                    page,
                    () -> lesson.question("unhinted").getByText("Get a hint").click());
            assertThat(page.locator("body")).not().containsText("Double it");

            lesson.nextHint(doomed);
            assertTold(page, () -> lesson.showMe(doomed).click());
            assertThat(doomed).not().containsText("Two pairs");
            assertThat(page.locator("[data-credit]")).hasCount(0);

            lesson.nextHint(lesson.goalHelp());
            assertTold(page, () -> lesson.showMe(lesson.goalHelp()).click());
            assertThat(lesson.showMe(lesson.goalHelp())).hasText("Show me");

            lesson.answer("unhinted", "6").awaitCredit("unhinted", "earned");

            LessonDriver.open(page, server, "faults", "read");
            assertTold(page, () -> lesson.onward().click());
            lesson.awaitStep("read").awaitStates("open", "open", "open");

            page.locator(".steps a").last().click();
            assertThat(page.locator("h1")).hasText("Your work cannot be saved just now");
            assertThat(page.locator("body")).not().containsText("Never seen");
        }
    }

    /** Dismisses the notice, so that it cannot pass for the next one. */
    private static void assertTold(Page page, Runnable act) {
        Locator notice = page.locator("vaadin-notification-card");
        act.run();
        assertThat(notice).containsText("may not have been saved");
        notice.getByText("Dismiss").click();
        assertThat(notice).hasCount(0);
    }

    private static void prepareFaultyDatabase(Path data) {
        var database = new DriverManagerDataSource("jdbc:h2:" + data.resolve("pinion"), "sa", "");
        Flyway.configure().dataSource(database).load().migrate();
        FAULTS.forEach(
                fault -> JdbcClient.create(database).sql("alter table " + fault).update());
    }
}
