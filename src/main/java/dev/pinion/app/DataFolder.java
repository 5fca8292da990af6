package dev.pinion.app;

import dev.pinion.storage.FailureText;
import dev.pinion.storage.H2File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;

/** The folder that holds the H2 database, and the tokens that only this machine should know. */
final class DataFolder {
    private static final String CONTROL = "control";
    private static final String METRICS_TOKEN = "metrics-token";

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
                throw new StartupException(
                        "the database in " + folder
                                + " is in use, probably by another Pinion. Stop that one, or choose another folder with --data.");
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void requireDatabase() throws StartupException {
        if (!Files.exists(database())) {
            throw new StartupException("there is no database in " + folder + ". Name the data folder with --data.");
        }
    }

    /** Whether another process has the database open. */
    boolean inUse() throws IOException {
        if (!Files.exists(database())) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(database(), StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        }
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
