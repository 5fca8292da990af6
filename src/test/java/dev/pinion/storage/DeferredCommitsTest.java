package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.pinion.live.schedule.BackgroundPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;

class DeferredCommitsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final BackgroundPool jobs = BackgroundPool.forDatabase("test-storage", 2);
    private SimulatedDisk disk;
    private HikariDataSource pool;
    private JdbcClient jdbc;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        var database = new H2File(folder);
        database.create(empty -> JdbcClient.create(empty)
                .sql("create table note (id int primary key)")
                .update());
        disk = new SimulatedDisk(database);
        pool = database.openPool();
        jdbc = JdbcClient.create(pool);
        insert(-1);
    }

    @AfterEach
    void close() throws Exception {
        assertThat(jobs.finish(PATIENCE)).isTrue();
        pool.close();
        disk.close();
    }

    private void insert(int id) {
        jdbc.sql("insert into note values (?)").param(id).update();
    }

    @Test
    void commitsShareOneWriteAndNobodyIsToldBeforeIt() throws SQLException {
        var events = new ArrayList<String>();
        disk.beforeSync(() -> events.add("sync"));

        List<DeferredCommits> deferred = IntStream.range(0, 20)
                .mapToObj(id -> DeferredCommits.of(() -> {
                    insert(id);
                    DeferredCommits.afterWrite(() -> events.add("told"));
                }))
                .toList();
        for (DeferredCommits commits : deferred) {
            commits.finish();
        }

        assertThat(events.indexOf("told")).as("the syncs of one chunk").isBetween(1, 3);
        assertThat(events.subList(events.indexOf("told"), events.size()))
                .hasSize(20)
                .containsOnly("told");
    }

    @Test
    void ifTheWriteFailsNobodyIsTold() {
        var told = new ArrayList<String>();
        disk.beforeSync(() -> {
            throw new UncheckedIOException(new IOException("No space left on device"));
        });

        DeferredCommits commits = DeferredCommits.of(() -> {
            insert(1);
            DeferredCommits.afterWrite(() -> told.add("told"));
        });

        assertThatThrownBy(commits::finish).isInstanceOf(SQLException.class);
        assertThat(told).isEmpty();
    }

    @Test
    void aJobWhoseWriteFailsHearsOfIt() throws Exception {
        disk.beforeSync(() -> {
            throw new UncheckedIOException(new IOException("No space left on device"));
        });
        var failure = new CompletableFuture<Throwable>();

        jobs.newQueue().execute(() -> insert(1), failure::complete);

        assertThat(failure.get(30, TimeUnit.SECONDS)).isInstanceOf(SQLException.class);
    }

    @Test
    void aJobThatFailsTakesNoOtherWithIt() {
        List<Throwable> failures = new CopyOnWriteArrayList<>();

        IntStream.range(-1, 100).forEach(id -> jobs.newQueue().execute(() -> insert(id), failures::add));

        assertThat(jobs.awaitJobs(PATIENCE)).isTrue();
        assertThat(failures)
                .hasSize(101)
                .filteredOn(failure -> failure != null)
                .singleElement()
                .isInstanceOf(DuplicateKeyException.class);
        assertThat(jdbc.sql("select count(*) from note").query(Integer.class).single())
                .isEqualTo(101);
    }

    @Test
    void aJobThatHasToWaitHoldsUpNeitherThoseBeforeItNorThoseBehind() throws Exception {
        var release = new CompletableFuture<Boolean>();
        var others = new CountDownLatch(101);

        // So many that they are run in groups.
        IntStream.range(0, 100).forEach(id -> jobs.newQueue().execute(() -> insert(id), failure -> others.countDown()));
        jobs.newQueue().execute(release::join);
        jobs.newQueue().execute(() -> insert(100), failure -> others.countDown());

        assertThat(others.await(30, TimeUnit.SECONDS)).isTrue();
        release.complete(true);
    }
}
