package dev.pinion.school;

/** The actor may not do this, or there is no such thing. The message is fit to show them, and does not say which. */
public final class NotAllowedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotAllowedException(String message) {
        super(message);
    }
}
