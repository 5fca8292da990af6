package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.testing.SampleSchool;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestPostgres;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;

class BackupTest {
    @TempDir
    static Path sample;

    private static H2File school;
    private static Path backup;

    @TempDir
    Path folder;

    @BeforeAll
    static void backUpASchool() throws Exception {
        school = new H2File(sample);
        SampleSchool.fill(school);
        JdbcClient jdbc = JdbcClient.create(school.unpooled());
        jdbc.sql("update prediction set measured = ?").param(Double.NaN).update();
        jdbc.sql("update answer set response = ?, answered_at = ? where not correct")
                .params(
                        "\"end\"\n[\\ \u2028 ⚙ \uD83D\uDE00 '); --",
                        OffsetDateTime.parse("2030-01-07T09:00:00.123456+05:45"))
                .update();
        backup = Dumps.backUp(school, sample.resolve("school.jsonl.gz"));
    }

    @Test
    void aNewPostgresDatabaseWithAnExtensionsViewsCountsAsEmpty() throws Exception {
        Postgres target = TestPostgres.empty();
        JdbcClient.create(target.unpooled())
                .sql("create extension pg_stat_statements")
                .update();

        Dumps.restore(backup, target).upgrade();

        assertThat(newAccount(target)).isEqualTo(6L);
    }

    @Test
    void anUpgradeThatFailsHalfwayLeavesTheFileAsItWas() throws Exception {
        var old = new H2File(folder);
        JdbcClient jdbc = JdbcClient.create(old.unpooled());
        Migrations.applyUpTo(1, old.unpooled());
        jdbc.sql("create table draft (in_the_way int)").update();

        assertThatThrownBy(old::upgrade).isInstanceOf(StorageException.class);
        assertThat(Migrations.versionOf(jdbc)).isOne();

        jdbc.sql("drop table draft").update();
        old.upgrade();
        assertThat(newAccount(old)).isOne();
        assertThat(folder.toFile().list()).containsOnly("pinion.mv.db", "pinion.last-write");
    }

    @Test
    void everyRowSurvivesATripThroughPostgresAndBack() throws Exception {
        Postgres there = Dumps.restore(backup, TestPostgres.empty());
        H2File back = Dumps.restore(Dumps.backUp(there, folder.resolve("second")), new H2File(folder));

        assertThat(Dumps.rows(school).get("attempt")).hasSize(2);
        assertThat(Dumps.rows(there)).isEqualTo(Dumps.rows(school));
        assertThat(Dumps.rows(back)).isEqualTo(Dumps.rows(school));
        // Account 5 was erased, and its id must not come round again.
        assertThat(List.of(there, back)).extracting(BackupTest::newAccount).containsExactly(6L, 6L);
    }

    @Test
    void aNulThatPostgresCannotHoldDoesNotStopAMove() throws Exception {
        H2File source = Dumps.restore(backup, new H2File(folder));
        JdbcClient.create(source.unpooled())
                .sql("update answer set response = ?")
                .param("4\0")
                .update();

        Postgres target = Dumps.restore(Dumps.backUp(source, folder.resolve("nul")), TestPostgres.empty());

        assertThat(JdbcClient.create(target.unpooled())
                        .sql("select response from answer")
                        .query(String.class)
                        .set())
                .containsExactly("4\uFFFD");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBackupShowsOneMomentWhateverIsWrittenMeanwhile(boolean postgres) throws Exception {
        Database source = Dumps.restore(backup, empty(postgres, "source"));
        var midway = new AtomicInteger();
        Path file = folder.resolve("busy");
        Map<String, Set<List<Object>>> before;
        try (TestDatabase open = TestDatabase.open(source)) {
            // It cannot be compressed, so the writer must hand it on before it comes to the students' work.
            byte[] noise = new byte[200_000];
            new Random(1).nextBytes(noise);
            open.jdbc().sql("update image set content = ?").param(noise).update();
            before = Dumps.rows(source);
            try (OutputStream out = new FilterOutputStream(Files.newOutputStream(file)) {
                @Override
                public void write(int octet) throws IOException {
                    if (midway.incrementAndGet() == noise.length / 4) {
                        open.jdbc()
                                .sql("delete from account where username = 'ada'")
                                .update();
                    }
                    super.write(octet);
                }
            }) {
                BackupWriter.write(source, Instant.EPOCH, out);
            }
            assertThat(open.count("attempt")).isZero();
        }

        assertThat(Dumps.rows(Dumps.restore(file, empty(postgres, "target")))).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBackupOfAnOlderSchemaIsUpgradedAsItIsRestored(boolean postgres) throws Exception {
        var old = new H2File(folder);
        Migrations.applyUpTo(1, old.unpooled());
        newAccount(old);

        Database target = Dumps.restore(Dumps.backUp(old, folder.resolve("old")), empty(postgres, "target"));

        assertThat(Migrations.versionOf(JdbcClient.create(old.unpooled()))).isOne();
        assertThat(JdbcClient.create(target.unpooled())
                        .sql("select disabled from account")
                        .query(Boolean.class)
                        .list())
                .containsExactly(false);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRestoreThatFailsLeavesNothingAndOneThatWorkedIsNotOverwritten(boolean postgres) throws Exception {
        Database target = empty(postgres, "target");
        Path orphans = edited(text -> text.replaceFirst("\\[\"3\",\"ada\".*\n", ""));
        Path newer = edited(text -> text.replaceFirst("\"schema\":\\d+", "\"schema\":9999"));
        Path stranger = edited(text -> text.replace("\"table\":\"hint\"", "\"table\":\"hint; drop\""));

        assertThatThrownBy(() -> Dumps.restore(orphans, target)).isInstanceOf(SQLException.class);
        assertThatThrownBy(() -> Dumps.restore(newer, target)).hasMessageContaining("made by a newer Pinion");
        assertThatThrownBy(() -> Dumps.restore(stranger, target)).hasMessageContaining("does not fit the schema");
        if (target instanceof H2File h2) {
            assertThat(h2.folder()).isEmptyDirectory();
        } else {
            assertThat(Dumps.tables(JdbcClient.create(target.unpooled()))).isEmpty();
        }

        newAccount(Dumps.restore(backup, target));
        assertThatThrownBy(() -> Dumps.restore(backup, target))
                .hasMessageContaining(postgres ? "is not empty" : "exists already");
        assertThat(Dumps.rows(target).get("account")).hasSize(5);
    }

    @Test
    void anyCutOrFlippedByteIsFoundOut() throws Exception {
        byte[] whole = Files.readAllBytes(backup);
        int gzipHeader = 10;
        Path file = folder.resolve("damaged");
        for (int at = gzipHeader; at < whole.length; at += 7) {
            byte[] flipped = whole.clone();
            flipped[at] = (byte) ~flipped[at];
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                Files.write(file, damaged);
                assertThatThrownBy(() -> BackupFile.verify(file))
                        .as("byte %d", at)
                        .isInstanceOf(StorageException.class);
            }
        }
    }

    @Test
    void eachKindOfWrongFileIsNamed() throws Exception {
        Map<Path, String> complaints = Map.of(
                Files.writeString(folder.resolve("notes"), "Dear diary"), "is not a Pinion backup",
                Files.createFile(folder.resolve("empty")), "is not a Pinion backup",
                edited(text -> "{}\n" + text), "is not a Pinion backup",
                edited(text -> text.replace("pinion-backup/1", "pinion-backup/12")), "made by a newer Pinion",
                edited(text -> text.replace("\n\"end\"\n", "\n")), "is damaged: it is cut short",
                edited(text -> text.replaceFirst("\n", "\nnull\n")), "is damaged: line 2 cannot be read",
                edited(text -> text.replaceFirst("\n", "\n{}\n")), "is damaged: line 2 cannot be read",
                edited(text -> text + text), "is damaged: it goes on after its end");

        complaints.forEach((file, complaint) -> assertThatThrownBy(() -> BackupFile.verify(file))
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(complaint));
    }

    @Test
    void aDatabaseThatANewerReleaseHasUpgradedIsNotOpened() throws Exception {
        H2File database = Dumps.restore(backup, new H2File(folder));
        JdbcClient.create(database.unpooled()).sql("""
                insert into "flyway_schema_history" values (9999, '9999', 'later', 'SQL', 'V9999__later.sql', 1, 'SA', now(), 1, true)""").update();

        assertThatThrownBy(database::upgrade).hasMessageContaining("upgraded by a newer Pinion");
    }

    private Database empty(boolean postgres, String name) throws IOException {
        return postgres ? TestPostgres.empty() : new H2File(Files.createDirectory(folder.resolve(name)));
    }

    private Path edited(UnaryOperator<String> edit) throws IOException {
        return Dumps.rewrite(backup, Files.createTempFile(folder, "edited", ".gz"), edit);
    }

    private static long newAccount(Database database) {
        var key = new GeneratedKeyHolder();
        JdbcClient.create(database.unpooled())
                .sql("insert into account (display_name, role, created_at) values ('Guest', 'STUDENT', now())")
                .update(key, "id");
        return key.getKey().longValue();
    }
}
