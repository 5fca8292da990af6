package dev.pinion.storage;

import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.springframework.core.NestedExceptionUtils;

/** Puts a failure of the disk, the network or the database into a few words, for a message of one line. */
public final class FailureText {
    private FailureText() {}

    public static String of(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return switch (cause) {
            case AccessDeniedException denied -> "permission denied for " + denied.getFile();
            case FileAlreadyExistsException exists -> exists.getFile() + " is a file";
            case NoSuchFileException missing -> "no such file or folder: " + missing.getFile();
            case FileSystemException other when other.getReason() != null -> other.getReason();
            case UnknownHostException unknown -> "no such host";
            default ->
                Objects.toString(cause.getMessage(), "").lines().findFirst().orElse(cause.toString());
        };
    }
}
