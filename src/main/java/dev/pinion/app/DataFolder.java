package dev.pinion.app;

import dev.pinion.storage.DailyBackups;
import dev.pinion.storage.FailureText;
import dev.pinion.storage.H2File;
import dev.pinion.storage.H2Lock;
import dev.pinion.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** The folder that holds the H2 database, and the tokens that only this machine should know. */
final class DataFolder {
    private static final String CONTROL = "control";
    private static final String METRICS_TOKEN = "metrics-token";

    private static final Pattern SCRATCH = Pattern.compile(H2File.SCRATCH + "\\d+");
    private static final Pattern OWN = Pattern.compile(String.join(
            "|",
            "pinion\\.(mv\\.db|trace\\.db|last-write|lock).*",
            CONTROL,
            METRICS_TOKEN,
            "demo",
            DailyBackups.FOLDER,
            SCRATCH.pattern()));

    /** How the command line reaches the server that has the database open: see {@link CliController}. */
    record Contact(String address, String token) {}

    private final Path folder;

    DataFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Creates the folder, and makes sure that H2 will be able to write there. */
    void prepare() throws StartupException {
        if (folder.toString().contains(";")) {
            throw new StartupException(
                    "the data folder " + folder + " has a semicolon in its path. Choose another with --data.");
        }
        try {
            Files.createDirectories(folder);
            Files.delete(Files.createTempFile(folder, "probe", ".tmp"));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void requireUnused() throws StartupException {
        try {
            if (inUse()) {
                throw H2Lock.inUse(new H2File(folder));
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** Refuses a folder whose database has lost data, and changes nothing in it. */
    void requireWhole() throws StartupException {
        var database = new H2File(folder);
        // In the folder of an earlier release, only this file shows that there was a database.
        if (Files.exists(folder.resolve(CONTROL)) && !Files.exists(database.file())) {
            throw database.lostData("is missing");
        }
        try {
            database.requireWhole();
        } catch (IOException e) {
            throw new StartupException("cannot open " + database + " (" + FailureText.of(e) + ").", e);
        }
    }

    /** A folder that holds other folders may be one such as {@code /srv}, which others need. Only Pinion's files change there. */
    void makePrivate() throws IOException {
        List<Path> entries = entries();
        entries.stream().filter(entry -> isNamed(entry, OWN)).forEach(PrivateFiles::restrict);
        if (entries.stream()
                .noneMatch(
                        entry -> Files.isDirectory(entry) && !isNamed(entry, OWN) && !entry.endsWith("lost+found"))) {
            PrivateFiles.restrict(folder);
        }
    }

    /** Deletes what a restore or an upgrade left when it was cut off. Call it with the lock. */
    void deleteScratch() throws IOException {
        for (Path entry : entries()) {
            if (isNamed(entry, SCRATCH)) {
                FileSystemUtils.deleteRecursively(entry);
            }
        }
    }

    /** Leaves the folder as one that no server has used. */
    void deleteDatabase() throws IOException {
        Files.deleteIfExists(folder.resolve(CONTROL));
        new H2File(folder).delete();
    }

    void requireDatabase() throws StartupException {
        if (!Files.exists(database())) {
            throw new StartupException("there is no database in " + folder + ". Name the data folder with --data.");
        }
    }

    /** Whether another process has the database open. */
    boolean inUse() throws IOException {
        return H2Lock.isHeld(new H2File(folder));
    }

    /** Drawn at the first start and then kept, so that Prometheus need be told only once. */
    String metricsToken() throws IOException {
        Path file = folder.resolve(METRICS_TOKEN);
        if (!Files.exists(file) || Files.readString(file).isBlank()) {
            writeSecret(METRICS_TOKEN, List.of(UUID.randomUUID().toString()));
        }
        return Files.readString(file).strip();
    }

    void writeControl(Contact server) throws IOException {
        writeSecret(CONTROL, List.of(server.address(), server.token()));
    }

    Contact readControl() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(CONTROL));
        if (lines.size() != 2) {
            throw new IOException("the file " + CONTROL + " is damaged");
        }
        return new Contact(lines.getFirst(), lines.getLast());
    }

    Path database() {
        return new H2File(folder).file();
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }

    private static boolean isNamed(Path entry, Pattern name) {
        return name.matcher(entry.getFileName().toString()).matches();
    }

    /** It goes by way of a temporary file, which only its owner can read. */
    private void writeSecret(String name, List<String> lines) throws IOException {
        Path written = Files.write(Files.createTempFile(folder, name, ".tmp"), lines);
        Files.move(written, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private StartupException unwritable(IOException failure) {
        return new StartupException(
                "cannot write to the data folder " + folder + " (" + FailureText.of(failure)
                        + "). Choose another with --data.",
                failure);
    }
}
