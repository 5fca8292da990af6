package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.TestPostgres;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import javax.sql.DataSource;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Schema 9 did not record who made an account, so the migration goes by what an import leaves behind. */
class RosterAccountsMigrationTest {
    private static final OffsetDateTime START = OffsetDateTime.parse("2030-01-07T09:00:00Z");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void importedAccountsAreTheTeachersAndThoseThatJoinedAreNot(boolean postgres, @TempDir Path folder) {
        DataSource source = (postgres ? TestPostgres.empty() : new H2File(folder)).unpooled();
        Migrations.applyUpTo(9, source);
        var jdbc = new JdbcTemplate(source);
        jdbc.execute("""
                insert into account (id, display_name, role, created_at) values (1, 'Tess', 'TEACHER', now());
                insert into school_class values (1, '9b', 1, 'ABCDEFGH', now(), now());""");
        // Three imported together, who have all used their slips, and one imported alone, who has not.
        member(jdbc, 2, 0, 2, false);
        member(jdbc, 3, 5, 7, false);
        member(jdbc, 4, 10, 12, false);
        member(jdbc, 5, 60_000, 60_002, true);
        // Two who signed up with the code at once, one whose password was later reset, and one whom an admin made.
        member(jdbc, 6, 120_000, 120_010, false);
        member(jdbc, 7, 120_020, 120_030, false);
        member(jdbc, 8, 125_000, 125_010, true);
        member(jdbc, 9, 130_000, 900_000, true);
        jdbc.execute("""
                insert into visit (account_id, lesson_id, step_id, seed, started_at, opened_at, active_at)
                values (8, 'l', 's', 7, now(), now(), now())""");

        Migrations.apply(source);

        assertThat(jdbc.queryForList("select account_id from roster_account where made_by = 1", Integer.class))
                .containsExactlyInAnyOrder(2, 3, 4, 5);
    }

    private static void member(JdbcTemplate jdbc, int id, long madeMillis, long joinedMillis, boolean slip) {
        jdbc.update(
                "insert into account (id, display_name, role, one_time_password, created_at) values (?, 'S', 'STUDENT', ?, ?)",
                id,
                slip,
                START.plus(Duration.ofMillis(madeMillis)));
        jdbc.update("insert into membership values (1, ?, ?)", id, START.plus(Duration.ofMillis(joinedMillis)));
    }
}
