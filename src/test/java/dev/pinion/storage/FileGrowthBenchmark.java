package dev.pinion.storage;

import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.FileSystemUtils;

/** Measures the H2 file under a steady stream of attempts, for docs/operations.md. {@code untidied} leaves out the upkeep. */
public final class FileGrowthBenchmark {
    private static final int STUDENTS = 2_000;
    private static final int COMMITS = 12_000;
    private static final Duration BETWEEN_COMMITS = Duration.ofMillis(10);
    private static final Duration REST = Duration.ofSeconds(20);
    private static final int RECORDING_LENGTH = 500;

    private final Random random = new Random(1);
    private final H2File file;
    private final TestDatabase database;

    private FileGrowthBenchmark(H2File file, TestDatabase database) {
        this.file = file;
        this.database = database;
    }

    public static void main(String[] args) throws Exception {
        var file = new H2File(Files.createTempDirectory("pinion-growth"));
        try (TestDatabase database = TestDatabase.open(file);
                H2Upkeep unused = List.of(args).contains("untidied") ? null : H2Upkeep.start(file, database.pool())) {
            new FileGrowthBenchmark(file, database).measure();
        } finally {
            FileSystemUtils.deleteRecursively(file.folder());
        }
    }

    private void measure() throws IOException, InterruptedException {
        enrol();
        long start = System.nanoTime();
        long largest = 0;
        for (int commit = 0; commit < COMMITS; commit++) {
            LockSupport.parkNanos(start + commit * BETWEEN_COMMITS.toNanos() - System.nanoTime());
            storeAttempt(1 + random.nextInt(STUDENTS));
            largest = Math.max(largest, Files.size(file.file()));
        }
        System.out.printf(
                "%d commits in %.0f s: at most %.0f MB%n", COMMITS, (System.nanoTime() - start) / 1e9, largest / 1e6);
        Thread.sleep(REST);
        System.out.printf("%d s later: %.0f MB%n", REST.toSeconds(), Files.size(file.file()) / 1e6);
    }

    private void enrol() {
        JdbcClient jdbc = database.jdbc();
        jdbc.sql("insert into revision (hash, lesson_id, name, source, created_at) values ('r', 'l', 'l', x'', now())")
                .update();
        jdbc.sql(
                        "insert into account (display_name, role, created_at) select 'S', 'STUDENT', now() from system_range(1, ?)")
                .param(STUDENTS)
                .update();
        jdbc.sql("""
                insert into visit (account_id, lesson_id, step_id, seed, started_at, opened_at, active_at)
                select id, 'l', 's', 1, now(), now(), now() from account""").update();
    }

    private void storeAttempt(int visit) {
        var recording = new StringBuilder();
        while (recording.length() < RECORDING_LENGTH) {
            recording.append(random.nextInt(999) + " set push amount " + random.nextFloat() + "\n");
        }
        JdbcClient jdbc = database.jdbc();
        database.transactions().executeWithoutResult(transaction -> {
            jdbc.sql("""
                            insert into attempt (visit_id, run, revision, recording, passed, recorded_at)
                            values (?, random_uuid(), 'r', ?, true, now())""").params(visit, recording.toString()).update();
            jdbc.sql("update visit set attempts = attempts + 1, active_at = now() where id = ?")
                    .param(visit)
                    .update();
        });
    }
}
