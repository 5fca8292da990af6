package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.FileSystemUtils;

/**
 * Cuts the power at random syncs while students save and the file is compacted, and opens what is left. Each round goes
 * on from a file that a cut left, so cuts also fall within recovery. For a longer drill, set {@code -Dimages=1000}.
 */
class PowerCutTest {
    private static final int IMAGES = Integer.getInteger("images", 40);
    private static final int IMAGES_PER_ROUND = 10;
    private static final int STUDENTS = 4;
    private static final int KEPT = 150;

    /** @param acknowledged each student's last save that had returned when the power went */
    private record Image(H2File database, List<Integer> acknowledged) {}

    private final Random random = new Random(Long.getLong("seed", 1));
    private final AtomicIntegerArray acknowledged = new AtomicIntegerArray(STUDENTS);

    @TempDir
    Path folder;

    @Test
    void everyImageOpensWithEverySaveThatHadReturned() throws Exception {
        var database = new H2File(folder.resolve("first"));
        createTables(database);
        for (int round = 0; round < IMAGES / IMAGES_PER_ROUND; round++) {
            List<Image> images = workThroughCuts(database, round % 2 == 0 ? 1 : STUDENTS);
            FileSystemUtils.deleteRecursively(database.folder());
            Image next = images.getLast();
            database = copy(next.database());
            for (Image image : images) {
                List<Integer> saved = check(image);
                IntStream.range(0, STUDENTS).forEach(student -> acknowledged.set(student, saved.get(student)));
                FileSystemUtils.deleteRecursively(image.database().folder());
            }
        }
    }

    @Test
    void commitsThatWaitTogetherShareTheirSyncs() throws Exception {
        var database = new H2File(folder.resolve("shared"));
        createTables(database);
        try (var disk = new SimulatedDisk(database);
                HikariDataSource pool = database.openPool();
                var threads = Executors.newCachedThreadPool()) {
            JdbcClient jdbc = JdbcClient.create(pool);
            jdbc.sql("create table note (id int)").update();
            int writers = 8;
            // The first sync lasts until all have committed in memory, as a slow disk's would.
            disk.beforeSync(() -> await().pollDelay(Duration.ZERO)
                    .until(() -> jdbc.sql("select count(*) from note")
                                    .query(Integer.class)
                                    .single()
                            == writers));
            int before = disk.syncs();

            IntStream.range(0, writers)
                    .mapToObj(id -> CompletableFuture.runAsync(
                            () -> jdbc.sql("insert into note values (?)")
                                    .param(id)
                                    .update(),
                            threads))
                    .toList()
                    .forEach(CompletableFuture::join);

            disk.beforeSync(() -> {});
            assertThat(disk.syncs() - before)
                    .as("two chunks, of at most three syncs each")
                    .isBetween(2, 6);
        }
    }

    private static void createTables(H2File database) throws SQLException, IOException {
        Files.createDirectories(database.folder());
        database.create(
                empty -> JdbcClient.create(empty).sql("""
                        create table student (id int primary key, saves int not null);
                        create table work (student int references student, number int, text varchar, primary key (student, number));
                        insert into student select x - 1, 0 from system_range(1, %d)""".formatted(STUDENTS)).update());
    }

    private List<Image> workThroughCuts(H2File database, int threadCount) throws Exception {
        Queue<Image> images = new ConcurrentLinkedQueue<>();
        var syncsToNextCut = new AtomicInteger(1 + random.nextInt(8));
        try (var disk = new SimulatedDisk(database);
                HikariDataSource pool = database.openPool();
                var upkeep = new H2Upkeep(database, pool, new H2Compaction(Duration.ZERO));
                var threads = Executors.newCachedThreadPool()) {
            disk.beforeSync(() -> {
                if (syncsToNextCut.decrementAndGet() == 0 && images.size() < IMAGES_PER_ROUND) {
                    images.add(cut(disk, database));
                    syncsToNextCut.set(1 + random.nextInt(100));
                }
            });
            upkeep.round();
            var working = new ArrayList<CompletableFuture<?>>();
            for (int thread = 0; thread < threadCount; thread++) {
                int first = thread;
                var own = new Random(random.nextLong());
                Runnable work = () -> {
                    while (images.size() < IMAGES_PER_ROUND) {
                        save(pool, threadCount == 1 ? own.nextInt(STUDENTS) : first);
                        if (first == 0 && own.nextInt(8) == 0) {
                            // The file shrinks only in a round that follows another at once.
                            upkeep.round();
                            upkeep.round();
                        }
                    }
                };
                working.add(CompletableFuture.runAsync(work, threads));
            }
            working.forEach(CompletableFuture::join);
        }
        return List.copyOf(images);
    }

    private void save(HikariDataSource pool, int student) {
        JdbcClient jdbc = JdbcClient.create(pool);
        int number = acknowledged.get(student) + 1;
        new TransactionTemplate(new DataSourceTransactionManager(pool)).executeWithoutResult(transaction -> {
            jdbc.sql("insert into work values (?, ?, ?)")
                    .params(student, number, text(student, number))
                    .update();
            jdbc.sql("delete from work where student = ? and number <= ?")
                    .params(student, number - KEPT)
                    .update();
            jdbc.sql("update student set saves = ? where id = ?")
                    .params(number, student)
                    .update();
        });
        acknowledged.set(student, number);
    }

    private Image cut(SimulatedDisk disk, H2File database) {
        List<Integer> returned =
                IntStream.range(0, STUDENTS).mapToObj(acknowledged::get).toList();
        try {
            var image = new H2File(Files.createTempDirectory(folder, "image"));
            new H2LastWrite(image).reset(new H2LastWrite(database).read());
            disk.cutPower(random, image.file());
            return new Image(image, returned);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every save is there whole or not at all. Returns how many each student has. */
    private static List<Integer> check(Image image) throws SQLException {
        try (Connection connection = image.database().unpooled().getConnection()) {
            JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            List<Integer> saves = jdbc.sql("select saves from student order by id")
                    .query(Integer.class)
                    .list();
            for (int i = 0; i < STUDENTS; i++) {
                int student = i;
                int saved = saves.get(student);
                assertThat(saved - image.acknowledged().get(student))
                        .as("saves past the last that returned")
                        .isBetween(0, 1);
                assertThat(jdbc
                                .sql("select text from work where student = ? order by number")
                                .param(student)
                                .query(String.class)
                                .list()
                                .stream()
                                .map(String::hashCode))
                        .containsExactlyElementsOf(IntStream.rangeClosed(Math.max(1, saved - KEPT + 1), saved)
                                .mapToObj(number -> text(student, number).hashCode())
                                .toList());
            }
            return saves;
        }
    }

    private H2File copy(H2File database) throws IOException {
        Path copy = Files.createTempDirectory(folder, "copy");
        FileSystemUtils.copyRecursively(database.folder(), copy);
        return new H2File(copy);
    }

    private static String text(int student, int number) {
        return (student + "/" + number + "\n").repeat(1 + new Random(31L * number * number + student).nextInt(1_500));
    }
}
