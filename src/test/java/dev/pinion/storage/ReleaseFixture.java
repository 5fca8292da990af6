package dev.pinion.storage;

import dev.pinion.testing.SampleSchool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import org.springframework.util.FileSystemUtils;

/**
 * Keeps the {@link SampleSchool} as a release leaves it, for {@link PastReleasesTest}: its H2 file and its backup. Run it
 * from the project's folder with the release's version. Once the release is out, its files never change.
 */
public final class ReleaseFixture {
    static final Path ALL = Path.of("src/test/releases");
    static final String BACKUP = "backup.jsonl.gz";

    private ReleaseFixture() {}

    public static void main(String[] args) throws Exception {
        if (args.length != 1 || !args[0].matches("\\d+(\\.\\d+)+")) {
            throw new IllegalArgumentException("Give the release's version, such as 0.1.0");
        }
        Path folder = ALL.resolve(args[0]);
        FileSystemUtils.deleteRecursively(folder);
        var database = new H2File(Files.createDirectories(folder));
        SampleSchool.fill(database);
        Dumps.backUp(database, folder.resolve(BACKUP));
        try (Connection connection = database.unpooled().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("shutdown compact");
        }
        new H2LastWrite(database).delete();
    }
}
