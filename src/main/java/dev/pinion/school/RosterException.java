package dev.pinion.school;

/** A roster cannot be read or imported. The message says why, and what to do. */
public final class RosterException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    RosterException(String message) {
        super(message);
    }

    RosterException(String message, Throwable cause) {
        super(message, cause);
    }
}
