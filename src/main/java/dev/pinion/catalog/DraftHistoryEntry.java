package dev.pinion.catalog;

import java.time.Instant;

/** An entry in a draft's history. {@link Drafts#pastText} gives the text itself. */
public record DraftHistoryEntry(long id, Reason reason, String author, Instant keptAt) {
    public enum Reason {
        PUBLISHED,
        /** It gave way to a restored text, or to the other side of a conflict. */
        SET_ASIDE,
        /** It could not be saved as the draft, and nobody has chosen between the two. */
        UNSAVED
    }
}
