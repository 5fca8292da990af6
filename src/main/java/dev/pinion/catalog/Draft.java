package dev.pinion.catalog;

import java.time.Instant;
import java.util.Optional;

/**
 * A lesson in the studio, as it was last saved.
 *
 * @param name stands in for a file's name, so it is the lesson's id unless the front matter gives another
 * @param lessonId the id that it was first published under, if it ever was
 */
public record Draft(String id, String name, String text, Stamp saved, Optional<String> lessonId, Status status) {
    /** One save. {@code by} is a display name, or empty if the account is gone. */
    public record Stamp(int version, String by, Instant at) {}

    public enum Status {
        UNPUBLISHED,
        PUBLISHED,
        /** Published, and saved again since. */
        CHANGED
    }

    public int version() {
        return saved.version();
    }

    /** Found without reading the lesson, which may be broken. */
    public String title() {
        return DraftText.title(text).orElse(name);
    }
}
