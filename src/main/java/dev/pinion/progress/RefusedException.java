package dev.pinion.progress;

/** The student may not do this, or not yet. The message says why, in words fit to show them. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    RefusedException(String message) {
        super(message);
    }
}
