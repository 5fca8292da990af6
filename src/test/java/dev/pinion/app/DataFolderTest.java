package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.awaitility.Awaitility.await;

import dev.pinion.storage.DailyBackups;
import dev.pinion.storage.H2File;
import dev.pinion.storage.H2Upkeep;
import dev.pinion.storage.StorageException;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.FileSystemUtils;

class DataFolderTest {
    private static final int EARLIER = 20;
    private static final int ACCOUNTS = 60;

    /** One school's folder: closed at an earlier time, as a kill left it, and closed at the end. */
    @TempDir
    static Path samples;

    @TempDir
    Path parent;

    @BeforeAll
    static void useAFolder() throws IOException {
        var file = new H2File(samples.resolve("closed"));
        try (TestDatabase database = TestDatabase.open(file)) {
            addAccounts(database, EARLIER);
        }
        FileSystemUtils.copyRecursively(file.folder(), samples.resolve("earlier"));
        try (TestDatabase database = TestDatabase.open(file)) {
            addAccounts(database, ACCOUNTS - EARLIER);
            Path mark = file.folder().resolve("pinion.last-write");
            String before = Files.readString(mark);
            try (var unused = H2Upkeep.start(file, database.pool())) {
                await().until(() -> !Files.readString(mark).equals(before));
            }
            FileSystemUtils.copyRecursively(file.folder(), samples.resolve("killed"));
            new DailyBackups(file, 7, Clock.systemUTC()).update();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "killed, 0",
        "killed, 0.001",
        "killed, 0.5",
        "killed, 0.9",
        "closed, 0",
        "closed, 0.5",
        "closed, 0.9",
        "closed, -1"
    })
    void aFolderThatHasLostDataIsRefusedByEveryCommandAndLeftAlone(String sample, double shareLeft) throws IOException {
        H2File database = copyOf(sample);
        if (shareLeft < 0) {
            Files.delete(database.file());
        } else {
            try (var file = FileChannel.open(database.file(), StandardOpenOption.WRITE)) {
                file.truncate((long) (shareLeft * file.size()));
            }
        }
        var before = contents(database.folder());

        List<ThrowingCallable> commands = List.of(
                () -> serve(database),
                () -> Backups.save(database, parent.resolve("backup.gz")),
                () -> PasswordRecovery.resetPassword(database, "ada"));
        for (ThrowingCallable command : commands) {
            assertThatThrownBy(command)
                    .isInstanceOf(StorageException.class)
                    .message()
                    .hasLineCount(1)
                    .contains("has lost data", sample.equals("closed") ? "backups/daily-" : "pinion restore FILE");
        }
        // As when the server opens it again after a full disk.
        assertThatThrownBy(() -> TestDatabase.open(database)).hasMessageContaining("has lost data");

        assertThat(contents(database.folder())).isEqualTo(before);
    }

    @Test
    void aBlockThatIsLostFromTheMiddleOfTheDataIsNoticed() throws Exception {
        var database = new H2File(parent.resolve("restored"));
        Backups.restore(
                Path.of(new H2File(samples.resolve("closed"))
                        .lostData("")
                        .getMessage()
                        .replaceFirst(".*pinion restore (\\S+).*", "$1")),
                database);
        try (var file = FileChannel.open(database.file(), StandardOpenOption.WRITE)) {
            file.write(ByteBuffer.allocate(4096), file.size() / 2 / 4096 * 4096);
        }

        assertThatThrownBy(() -> serve(database)).hasMessageContaining("pinion.mv.db is damaged");
    }

    @Test
    void whatRootDoesLeavesTheFolderToItsOwner() throws Exception {
        assumeThat(System.getProperty("user.name")).isEqualTo("root");
        var nobody = parent.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
        var database = new H2File(parent);
        Files.setOwner(Files.copy(Path.of("src/test/releases/0.1.0/pinion.mv.db"), database.file()), nobody);

        assertThatThrownBy(() -> PasswordRecovery.resetPassword(database, "no-such-name"))
                .hasMessageContaining("no-such-name");

        try (Stream<Path> files = Files.list(parent)) {
            assertThat(files).hasSize(3).map(Files::getOwner).containsOnly(nobody);
        }
    }

    @Test
    void anEarlierReleasesFolderThatHasLostItsFileIsRefusedToo() throws IOException {
        Files.writeString(parent.resolve("control"), "http://127.0.0.1:8080/\ntoken\n");

        assertThatThrownBy(() -> serve(new H2File(parent))).hasMessageContaining("pinion.mv.db is missing");
    }

    @Test
    void aKilledFileOpensWholeAndSoDoesAnOlderCopyThatIsPutBack() throws IOException {
        H2File database = copyOf("killed");
        assertThat(accounts(database)).isEqualTo(ACCOUNTS);

        Files.copy(samples.resolve("earlier/pinion.mv.db"), database.file(), StandardCopyOption.REPLACE_EXISTING);
        assertThat(accounts(database)).isEqualTo(EARLIER);
    }

    @Test
    void theDailyBackupThatTheMessageNamesBringsTheSchoolBack() throws Exception {
        H2File database = copyOf("closed");
        Files.delete(database.file());
        String advice = database.lostData("").getMessage();

        Backups.restore(Path.of(advice.replaceFirst(".*pinion restore (\\S+).*", "$1")), database);

        assertThat(accounts(database)).isEqualTo(ACCOUNTS);
    }

    @Test
    void anExistingFolderBecomesPrivateButOneThatOthersShareKeepsItsMode() throws IOException {
        Path folder = copyOf("closed").folder();
        List<Path> own = Stream.of("pinion.mv.db", "pinion.last-write", "backups")
                .map(folder::resolve)
                .toList();
        Path notes = Files.writeString(folder.resolve("notes.txt"), "");
        for (Path path :
                Stream.concat(own.stream(), Stream.of(folder, notes, parent)).toList()) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
        }

        new DataFolder(folder).makePrivate();
        new DataFolder(parent).makePrivate();

        assertThat(own).map(DataFolderTest::mode).containsOnly("rwx------");
        assertThat(mode(folder)).isEqualTo("rwx------");
        assertThat(List.of(notes, parent)).map(DataFolderTest::mode).containsOnly("rwxr-xr-x");
    }

    private static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    private static void addAccounts(TestDatabase database, int count) {
        for (int i = 0; i < count; i++) {
            database.jdbc()
                    .sql("insert into account (display_name, role, created_at) values ('Guest', 'STUDENT', now())")
                    .update();
        }
    }

    private static int accounts(H2File file) {
        try (TestDatabase database = TestDatabase.open(file)) {
            return database.count("account");
        }
    }

    private H2File copyOf(String sample) throws IOException {
        FileSystemUtils.copyRecursively(samples.resolve(sample), parent.resolve("data"));
        return new H2File(parent.resolve("data"));
    }

    private static Map<Path, Object> contents(Path folder) throws IOException {
        var contents = new TreeMap<Path, Object>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                int bytes = Files.isDirectory(path) ? 0 : Arrays.hashCode(Files.readAllBytes(path));
                contents.put(path, List.of(bytes, mode(path), Files.getLastModifiedTime(path)));
            }
        }
        return contents;
    }

    private static void serve(H2File database) throws StartupException {
        Site.start(
                database,
                Map.of(
                        "server.address",
                        "127.0.0.1",
                        "server.port",
                        "0",
                        "pinion.data",
                        database.folder().toString()));
    }
}
