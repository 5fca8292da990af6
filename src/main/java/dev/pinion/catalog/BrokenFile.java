package dev.pinion.catalog;

import dev.pinion.source.Diagnostic;
import java.util.List;

/**
 * A file in the lessons folder that cannot be served as it stands.
 *
 * @param path from the folder
 */
public record BrokenFile(String path, List<Diagnostic> errors, Served served) {
    /** What students get meanwhile. */
    public enum Served {
        NOTHING,
        GOOD_REVISION,
        /** One from before an upgrade, which has not passed this release's checks. */
        UNPROVED_REVISION
    }
}
