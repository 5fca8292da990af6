package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyBackupsTest {
    @AutoClose
    private final TestDatabase database;

    private final H2File file;
    private final Path folder;
    private Instant now = Instant.parse("2030-01-01T09:00:00Z");

    DailyBackupsTest(@TempDir Path data) {
        file = new H2File(data);
        database = TestDatabase.open(file);
        folder = data.resolve("backups");
    }

    @Test
    void thereIsOnePrivateBackupForEachOfTheLastSevenDays() throws IOException {
        DailyBackups backups = keeping(7);
        backups.update();
        Files.writeString(folder.resolve("before-the-upgrade.jsonl.gz"), "someone's own");
        Files.writeString(folder.resolve("daily-2030-01-01.jsonl.gz.1.partial"), "cut off");
        for (int halfDay = 0; halfDay < 18; halfDay++) {
            now = now.plus(Duration.ofHours(12));
            backups.update();
        }

        assertThat(folder.toFile().list())
                .hasSize(8)
                .contains("before-the-upgrade.jsonl.gz")
                .containsAll(IntStream.rangeClosed(4, 10)
                        .mapToObj("daily-2030-01-%02d.jsonl.gz"::formatted)
                        .toList());
        Path latest = backups.latest().orElseThrow().file();
        assertThat(BackupFile.verify(latest).made()).isEqualTo(now);
        assertThat(Files.getPosixFilePermissions(latest)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void anOldBackupStaysUntilANewOneHasBeenMade() {
        DailyBackups backups = keeping(7);
        backups.update();
        now = now.plus(Duration.ofDays(40));
        database.jdbc().sql("create table strange (picture blob)").update();

        backups.update();
        assertThat(backups.failure()).isPresent();
        assertThat(folder.toFile().list()).containsExactly("daily-2030-01-01.jsonl.gz");

        database.jdbc().sql("drop table strange").update();
        backups.update();
        assertThat(backups.failure()).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("daily-2030-02-10.jsonl.gz");
    }

    @Test
    void turningThemOffDeletesNone() {
        keeping(7).update();
        now = now.plus(Duration.ofDays(40));

        keeping(0).update();

        assertThat(folder.toFile().list()).containsExactly("daily-2030-01-01.jsonl.gz");
    }

    private DailyBackups keeping(int days) {
        InstantSource time = () -> now;
        return new DailyBackups(file, days, time.withZone(ZoneOffset.UTC));
    }
}
