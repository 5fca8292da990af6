package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The table is large enough for a tree of three levels. */
class IdRangeTest {
    private static final int WIDTH = 1000;

    @TempDir
    Path folder;

    @AutoClose
    TestDatabase database;

    @BeforeEach
    void fill() {
        database = TestDatabase.open(new H2File(folder));
        run("create table sample (id bigint primary key, amount integer)");
        run("insert into sample select x, 0 from system_range(1, 9500) where x <> 4500");
    }

    @Test
    void aChangeGivesItsOwnRangeANewVersionAndLeavesTheOthers() {
        assertThat(ranges()).hasSize(10).allMatch(range -> range.version().isPresent());
        assertThat(changedBy("update sample set amount = 1 where id = 500")).containsExactly(0);
        assertThat(changedBy("update sample set amount = amount where id = 2500"))
                .containsExactly(2);
        assertThat(changedBy("insert into sample values (4500, 0)")).containsExactly(4);
        assertThat(changedBy("delete from sample where id = 6500")).containsExactly(6);
        assertThat(changedBy("insert into sample values (9999, 0)")).containsExactly(9);
        assertThat(changedBy("update account set role = role")).isEmpty();
    }

    @Test
    void soDoesOneAtEitherEndOfARangeOrToAllOfIt() {
        for (int range = 1; range < 9; range++) {
            assertThat(changedBy("update sample set amount = 1 where id = " + range * WIDTH))
                    .contains(range);
            assertThat(changedBy("update sample set amount = 1 where id = " + (range * WIDTH - 1)))
                    .contains(range - 1);
        }
        assertThat(changedBy("delete from sample where id between 2900 and 4100"))
                .contains(2, 3, 4);
        assertThat(changedBy("insert into sample values (3500, 0)")).contains(3);
    }

    @Test
    void aVersionFromTheMiddleOfATransactionDoesNotOutlastIt() throws SQLException {
        try (Connection connection = database.pool().getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("update sample set amount = 1 where id = 500");
            assertThat(ranges().getFirst().version()).isEmpty();

            // Anyone's commit writes the pages of open transactions too.
            run("update sample set amount = 1 where id = 8500");
            IdRange before = ranges().getFirst();
            connection.commit();

            assertThat(before.version()).isPresent();
            assertThat(ranges().getFirst()).isNotEqualTo(before);
        }
    }

    private List<Integer> changedBy(String statement) {
        List<IdRange> before = ranges();
        run(statement);
        List<IdRange> after = ranges();
        return IntStream.range(0, before.size())
                .filter(index -> !before.get(index).equals(after.get(index)))
                .boxed()
                .toList();
    }

    private List<IdRange> ranges() {
        return IdRange.allOf(database.jdbc(), "sample", WIDTH);
    }

    private void run(String statement) {
        database.jdbc().sql(statement).update();
    }
}
