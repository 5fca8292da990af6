package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

public class H2UpkeepTest {
    private H2File file;
    private SimulatedDisk disk;
    private HikariDataSource pool;
    private H2Upkeep upkeep;
    private JdbcClient jdbc;

    /** Called by H2, from within a statement. */
    @SuppressWarnings("DoNotCallSuggester")
    public static int exhaustMemory() {
        throw new OutOfMemoryError("Java heap space");
    }

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        file = new H2File(folder);
        file.create(empty -> JdbcClient.create(empty)
                .sql("create table note (id int primary key, text varchar)")
                .update());
        disk = new SimulatedDisk(file);
        pool = file.openPool();
        jdbc = JdbcClient.create(pool);
        // With no least age, no round has to wait for a chunk to grow old.
        upkeep = new H2Upkeep(file, pool, new H2Compaction(Duration.ZERO));
    }

    @AfterEach
    void close() {
        upkeep.close();
        pool.close();
        disk.close();
    }

    @Test
    void theFileShrinksToItsRowsWhileTheDatabaseIsOpen() throws IOException {
        IntStream.range(0, 600).forEach(this::insert);
        long untidy = Files.size(file.file());
        assertThat(untidy).as("without upkeep").isGreaterThan(10_000_000);

        IntStream.range(0, 20).forEach(round -> upkeep.round());

        assertThat(Files.size(file.file())).isLessThan(untidy / 4);
        assertThat(ids()).hasSize(600);
    }

    @Test
    void theRoundAfterAFullDiskHasRoomAgainBringsTheDatabaseBack() {
        upkeep.round();
        for (int id = 0; id < 6; id += 2) {
            insert(id);
            int refused = id + 1;
            disk.setFull(true);
            assertThatThrownBy(() -> insert(refused)).isInstanceOf(DataAccessException.class);
            upkeep.round();
            upkeep.round();

            disk.setFull(false);
            upkeep.round();
        }

        assertThat(ids()).containsExactly(0, 2, 4);
    }

    @Test
    void runningOutOfMemoryAcknowledgesNoLostCommitAndLastsOneRound() throws SQLException {
        upkeep.round();
        insert(1);
        jdbc.sql("create alias exhaust for '" + getClass().getName() + ".exhaustMemory'")
                .update();
        try (Connection other = pool.getConnection()) {
            other.setAutoCommit(false);
            other.createStatement().execute("insert into note values (2, '')");

            assertThatThrownBy(() ->
                            jdbc.sql("insert into note values (exhaust(), '')").update())
                    .hasRootCauseInstanceOf(OutOfMemoryError.class);

            assertThatThrownBy(other::commit).isInstanceOf(SQLException.class);
        }
        upkeep.round();

        insert(3);
        assertThat(ids()).containsExactly(1, 3);
    }

    @Test
    void aSaveOutwaitsALongRenameAndOthersCommitMeanwhile() throws Exception {
        insert(1);
        try (Connection rename = pool.getConnection()) {
            rename.setAutoCommit(false);
            rename.createStatement().execute("update note set text = 'renamed'");
            var save = CompletableFuture.supplyAsync(
                    () -> jdbc.sql("update note set text = text || ' and saved' where id = 1")
                            .update(),
                    Thread::startVirtualThread);

            // Longer than H2 would wait.
            assertThat(save.copy()
                            .completeOnTimeout(-1, 2_500, TimeUnit.MILLISECONDS)
                            .join())
                    .isEqualTo(-1);
            insert(2);
            assertThat(save).isNotDone();
            rename.commit();

            assertThat(save.join()).isOne();
        }
        assertThat(jdbc.sql("select text from note where id = 1")
                        .query(String.class)
                        .single())
                .isEqualTo("renamed and saved");
    }

    @Test
    void aTransactionThatHasSeenACommitEndsOnlyOnceThatIsOnTheDisk() {
        insert(1);
        var diskAnswers = new CompletableFuture<Void>();
        disk.beforeSync(diskAnswers::join);
        try {
            Thread.startVirtualThread(() -> insert(2));
            await().until(() -> ids().contains(2));
            var transactions = new TransactionTemplate(new DataSourceTransactionManager(pool));

            var read = CompletableFuture.supplyAsync(
                    () -> transactions.execute(transaction -> ids()), Thread::startVirtualThread);

            assertThat(read.copy()
                            .completeOnTimeout(List.of(), 300, TimeUnit.MILLISECONDS)
                            .join())
                    .isEmpty();
            diskAnswers.complete(null);
            assertThat(read.join()).containsExactly(1, 2);
        } finally {
            diskAnswers.complete(null);
        }
    }

    @Test
    void aDeadlockIsStillFoundOut() throws Exception {
        insert(1);
        insert(2);
        var bothHaveOne = new Phaser(2);
        var transactions = new TransactionTemplate(new DataSourceTransactionManager(pool));

        List<CompletableFuture<Boolean>> committed = IntStream.of(1, 2)
                .mapToObj(first -> CompletableFuture.runAsync(
                                () -> transactions.executeWithoutResult(transaction -> {
                                    jdbc.sql("update note set text = '' where id = ?")
                                            .param(first)
                                            .update();
                                    bothHaveOne.arriveAndAwaitAdvance();
                                    jdbc.sql("update note set text = '' where id = ?")
                                            .param(3 - first)
                                            .update();
                                }),
                                Thread::startVirtualThread)
                        .handle((done, failure) -> failure == null))
                .toList();

        assertThat(committed).map(outcome -> outcome.get(1, TimeUnit.MINUTES)).containsExactlyInAnyOrder(true, false);
    }

    private void insert(int id) {
        jdbc.sql("insert into note values (?, ?)").params(id, "x".repeat(1_000)).update();
    }

    private List<Integer> ids() {
        return jdbc.sql("select id from note order by id").query(Integer.class).list();
    }
}
