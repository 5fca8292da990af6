package dev.pinion.catalog;

import dev.pinion.source.Diagnostic;
import java.util.List;

/**
 * A file in the lessons folder that has errors.
 *
 * @param path from the folder
 */
public record BrokenFile(String path, List<Diagnostic> errors, Served served) {
    /** What students get meanwhile. */
    public enum Served {
        NOTHING,
        GOOD_REVISION,
        /** One from before an upgrade, which has not passed this release's checks. */
        UNPROVED_REVISION,
        /** The file itself, which was being served before an upgrade and has failed its proof since. */
        AS_IT_IS
    }
}
