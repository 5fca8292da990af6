package dev.pinion.catalog;

/** Something asked of the studio was refused, and nothing changed. The message is written for the teacher. */
public sealed class DraftException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DraftException(String message) {
        super(message);
    }

    /** The draft was saved from another page after the version that this change builds on. */
    public static final class Conflict extends DraftException {
        private static final long serialVersionUID = 1L;

        Conflict() {
            super("This draft has just been changed from another page.");
        }
    }
}
