package dev.pinion.app;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The folder that holds the H2 database. */
final class DataFolder {
    private static final String DATABASE = "pinion";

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
            requireUnlocked(folder.resolve(DATABASE + ".mv.db"));
        } catch (IOException e) {
            throw new StartupException(
                    "cannot write to the data folder " + folder + " (" + reason(e) + "). Choose another with --data.",
                    e);
        }
    }

    private void requireUnlocked(Path file) throws IOException, StartupException {
        if (!Files.exists(file)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                throw new StartupException(
                        "the database in " + folder
                                + " is in use, probably by another Pinion. Stop that one, or choose another folder with --data.");
            }
        }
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
