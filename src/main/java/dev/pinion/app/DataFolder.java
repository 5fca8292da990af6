package dev.pinion.app;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** The folder that holds the H2 database. */
final class DataFolder {
    private static final String DATABASE = "pinion";
    private static final String CONTROL = "control";

    /** How the command line reaches the server that has the database open: see {@link Control}. */
    record Contact(String address, String token) {}

    private final Path folder;

    DataFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /**
     * With {@code file:} in place of {@code retry:}, one interrupted thread closes the database for everyone. Without
     * {@code WRITE_DELAY=0}, a killed process loses commits. Spring closes the database, after the last request.
     */
    String jdbcUrl() {
        return "jdbc:h2:retry:" + folder.resolve(DATABASE) + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE";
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
            if (inUse()) {
                throw new StartupException(
                        "the database in " + folder
                                + " is in use, probably by another Pinion. Stop that one, or choose another folder with --data.");
            }
        } catch (IOException e) {
            throw new StartupException(
                    "cannot write to the data folder " + folder + " (" + reason(e) + "). Choose another with --data.",
                    e);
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

    /** It goes by way of a temporary file, which only its owner can read. */
    void writeControl(Contact server) throws IOException {
        Path written = Files.createTempFile(folder, CONTROL, ".tmp");
        Files.write(written, List.of(server.address(), server.token()));
        Files.move(written, folder.resolve(CONTROL), StandardCopyOption.ATOMIC_MOVE);
    }

    Contact readControl() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(CONTROL));
        if (lines.size() != 2) {
            throw new IOException("the file " + CONTROL + " is damaged");
        }
        return new Contact(lines.getFirst(), lines.getLast());
    }

    Path database() {
        return folder.resolve(DATABASE + ".mv.db");
    }

    private static String reason(IOException failure) {
        return switch (failure) {
            case AccessDeniedException denied -> "permission denied for " + denied.getFile();
            case FileAlreadyExistsException exists -> exists.getFile() + " is a file";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> failure.toString();
        };
    }
}
