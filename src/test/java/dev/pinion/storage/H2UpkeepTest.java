package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class H2UpkeepTest {
    private static final int ROWS = 1_500;

    @Test
    void theFileShrinksToItsRowsWhileTheDatabaseIsOpen(@TempDir Path folder) throws Exception {
        var file = new H2File(folder);
        try (TestDatabase database = TestDatabase.open(file)) {
            for (int row = 0; row < ROWS; row++) {
                database.jdbc()
                        .sql("insert into account (display_name, role, created_at) values ('Guest', 'STUDENT', now())")
                        .update();
            }
            long untidy = Files.size(file.file());
            assertThat(untidy).as("without upkeep").isGreaterThan(10_000_000);

            // With no retention, no round has to wait for a chunk to grow old.
            try (var upkeep = new H2Upkeep(file, Duration.ZERO)) {
                IntStream.range(0, 20).forEach(round -> upkeep.round());
                assertThat(Files.size(file.file())).isLessThan(untidy / 4);
            }
        }
        try (TestDatabase reopened = TestDatabase.open(file)) {
            assertThat(reopened.count("account")).isEqualTo(ROWS);
        }
    }
}
