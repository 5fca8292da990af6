package dev.pinion.app;

/** The site cannot start, or its data cannot be reached, for a reason that whoever runs it can put right. The message says how. */
public final class StartupException extends Exception {
    StartupException(String message) {
        super(message);
    }

    StartupException(String message, Throwable cause) {
        super(message, cause);
    }
}
