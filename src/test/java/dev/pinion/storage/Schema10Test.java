package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.TestPostgres;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** What the migration to schema 10 works out for rows that schema 9 stored. */
class Schema10Test {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void failuresCountFromTheLastGoalAndAPredictionKeepsItsStepsSettings(boolean postgres, @TempDir Path folder) {
        DataSource source = (postgres ? TestPostgres.empty() : new H2File(folder)).unpooled();
        Migrations.applyUpTo(9, source);
        var jdbc = new JdbcTemplate(source);
        jdbc.execute("""
                insert into account (id, display_name, role, created_at) values (1, 'Guest', 'STUDENT', now());
                insert into revision (hash, lesson_id, name, source, created_at) values ('r', 'l', 'l', '', now());
                insert into visit (id, account_id, lesson_id, step_id, seed, settings, attempts, passes, started_at, opened_at, active_at)
                values (1, 1, 'l', 'never-passed', 7, '{"drive":3.0}', 25, 0, now(), now(), now()),
                       (2, 1, 'l', 'passed-third', 8, null, 4, 1, now(), now(), now());
                insert into prediction (visit_id, task_id, revision, predicted, locked_at) values (1, 'p', 'r', 1, now());""");
        for (int minute = 1; minute <= 4; minute++) {
            UUID run = UUID.randomUUID();
            OffsetDateTime at = OffsetDateTime.parse("2030-01-07T09:00:00Z").plusMinutes(minute);
            jdbc.update(
                    "insert into attempt (visit_id, run, revision, recording, passed, recorded_at) values (2, ?, 'r', '', ?, ?)",
                    run,
                    minute == 3,
                    at);
            if (minute == 3) {
                jdbc.update(
                        "insert into completion (visit_id, task_id, credit, revision, run, completed_at) values (2, 'g', 'EARNED', 'r', ?, ?)",
                        run,
                        at);
            }
        }

        Migrations.apply(source);

        assertThat(jdbc.queryForList("select failures from visit order by id", Integer.class))
                .containsExactly(25, 1);
        assertThat(jdbc.queryForList("select seed || ' ' || settings from prediction", String.class))
                .containsExactly("7 {\"drive\":3.0}");
    }
}
