package dev.pinion.catalog;

import java.util.Optional;

/** A lesson on its way to students. Only the catalog makes one, for someone who may edit it, so holding one is a permission. */
public sealed interface PendingRevision permits Publisher.Review, FileEdit {
    /** What students would be served; empty if there is an error. */
    Optional<Revision> revision();
}
