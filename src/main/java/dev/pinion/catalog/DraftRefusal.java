package dev.pinion.catalog;

import dev.pinion.refusal.RefusedException;

public enum DraftRefusal implements RefusedException.Reason {
    /** The draft was saved from another page after the version that this change builds on. */
    CONFLICT,
    /** The draft has been deleted, or is someone else's. */
    GONE
}
