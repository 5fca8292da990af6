package dev.pinion.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps other processes out of a data folder. H2's own lock is not enough: it lapses whenever H2 closes the file, as on a
 * full disk, and a second process could then write to the file beside the first.
 */
public final class H2Lock implements AutoCloseable {
    private final FileChannel channel;

    private H2Lock(FileChannel channel) {
        this.channel = channel;
    }

    /** Throws a {@link StorageException} if another process has it. */
    public static H2Lock acquire(H2File database) throws IOException {
        Path file = fileOf(database);
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            throw inUse(database);
        }
        PrivateFiles.restrict(file);
        database.giveToOwner(file);
        return new H2Lock(channel);
    }

    /** Whether another process has the folder, or has the file open, as {@code backup} and earlier releases do. */
    public static boolean isHeld(H2File database) throws IOException {
        return isLocked(fileOf(database)) || isLocked(database.file());
    }

    public static StorageException inUse(H2File database) {
        return new StorageException(database
                + " is in use, probably by another Pinion. Stop that one, or choose another folder with --data.");
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private static boolean isLocked(Path file) throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
            return channel.tryLock() == null;
        }
    }

    private static Path fileOf(H2File database) {
        return database.folder().resolve("pinion.lock");
    }
}
