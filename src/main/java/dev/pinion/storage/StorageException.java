package dev.pinion.storage;

/** A database or a backup cannot be used, for a reason that whoever runs the site can put right. */
public final class StorageException extends RuntimeException {
    StorageException(String message) {
        super(message);
    }

    StorageException(String message, Throwable cause) {
        super(message, cause);
    }
}
