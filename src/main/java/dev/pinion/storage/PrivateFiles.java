package dev.pinion.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Files that hold a school's data: only their owner may read them, and they appear whole or not at all. */
public final class PrivateFiles {
    private static final Logger LOG = LoggerFactory.getLogger(PrivateFiles.class);

    private PrivateFiles() {}

    /** Takes all access from other users. Where the file system does not allow that, the school can still work. */
    public static void restrict(Path path) {
        if (!isPosix(path)) {
            return;
        }
        try {
            var permissions = Files.getPosixFilePermissions(path);
            if (permissions.retainAll(PosixFilePermissions.fromString("rwx------"))) {
                Files.setPosixFilePermissions(path, permissions);
            }
        } catch (IOException e) {
            LOG.warn("Other users of this machine may be able to read {} ({})", path, FailureText.of(e));
        }
    }

    /** Gives a finished file its name, in such a way that a power cut leaves either all of it or what was there before. */
    static void moveIntoPlace(Path finished, Path target, CopyOption... options) throws IOException {
        restrict(finished);
        sync(finished, StandardOpenOption.WRITE);
        Files.move(finished, target, options);
        if (isPosix(target)) {
            sync(target.toAbsolutePath().resolveSibling("."), StandardOpenOption.READ);
        }
    }

    private static void sync(Path path, StandardOpenOption mode) throws IOException {
        try (FileChannel channel = FileChannel.open(path, mode)) {
            channel.force(true);
        }
    }

    static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
