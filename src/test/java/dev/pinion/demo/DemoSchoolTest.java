package dev.pinion.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.progress.AttemptLookup;
import dev.pinion.progress.StoredAttempt;
import dev.pinion.run.Replays;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

class DemoSchoolTest {
    private static final String WORK = """
            select username || ' ' || step_id || ' ' || recording
            from attempt join visit on visit.id = visit_id join account on account.id = account_id order by 1""";

    @TempDir
    static Path lessons;

    private static final TestDatabase DATABASE = new TestDatabase();
    private static AnnotationConfigApplicationContext school;

    @BeforeAll
    static void makeUpASchool() throws IOException {
        Files.copy(Path.of("src/test/resources/lessons/every-kind.md"), lessons.resolve("every-kind.md"));
        school = populate(DATABASE);
    }

    @AfterAll
    static void close() {
        school.close();
        DATABASE.close();
    }

    @Test
    void everyAttemptReplaysToItsHash() {
        Account admin = school.getBean(Accounts.class).signIn("admin", AccountForms.PASSWORD);
        List<StoredAttempt> attempts = DATABASE.jdbc().sql("select id from attempt").query(Long.class).list().stream()
                .map(id -> school.getBean(AttemptLookup.class).find(admin, id).orElseThrow())
                .toList();

        assertThat(attempts).extracting(StoredAttempt::passed).contains(true, false);
        assertThat(attempts)
                .allMatch(attempt -> Replays.endsAsRecorded(
                        attempt.progress().stepRef().step().scene().orElseThrow(), attempt.recording()));
    }

    @Test
    void thereIsSomethingOfEveryKindForADashboardToShow() {
        assertThat(List.of(
                        "completion where credit = 'EARNED'",
                        "completion where credit = 'ASSISTED'",
                        "answer where not correct",
                        "prediction where predicted <> measured",
                        "hint",
                        "assignment",
                        "visit where completed_at is null and attempts - passes >= 5",
                        "attempt where recorded_at < current_timestamp - interval '14' day",
                        "attempt where recorded_at > current_timestamp - interval '1' hour"))
                .allMatch(rows -> DATABASE.count(rows) > 0);
        assertThat(DATABASE.count("visit where active_at > current_timestamp")).isZero();
    }

    @Test
    void everyClassCanStillBeJoined() {
        assertThat(DATABASE.count("school_class where code_expires_at > current_timestamp + interval '30' day"))
                .isEqualTo(3);
    }

    @Test
    void thePrintedSignInsWork() {
        assertThat(DemoSchool.SIGN_INS)
                .allSatisfy(signIn -> assertThat(school.getBean(Accounts.class)
                                .signIn(signIn.getValue(), AccountForms.PASSWORD)
                                .role())
                        .isEqualTo(signIn.getKey()));
    }

    @Test
    void itIsTheSameSchoolEachTime() {
        try (var second = new TestDatabase()) {
            populate(second).close();

            assertThat(second.jdbc().sql(WORK).query(String.class).list())
                    .isNotEmpty()
                    .isEqualTo(DATABASE.jdbc().sql(WORK).query(String.class).list());
        }
    }

    private static AnnotationConfigApplicationContext populate(TestDatabase database) {
        var context = new AnnotationConfigApplicationContext();
        context.getEnvironment()
                .getPropertySources()
                .addFirst(new MapPropertySource(
                        "test", Map.of("pinion.lessons", lessons.toString(), "pinion.demo", true)));
        context.registerBean(JdbcClient.class, database::jdbc);
        context.registerBean(TransactionTemplate.class, database::transactions);
        context.scan(
                "dev.pinion.account",
                "dev.pinion.classroom",
                "dev.pinion.catalog",
                "dev.pinion.progress",
                "dev.pinion.demo");
        context.refresh();
        context.getBean(DemoSchool.class).populate(AccountForms.PASSWORD);
        return context;
    }
}
