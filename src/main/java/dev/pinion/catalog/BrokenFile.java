package dev.pinion.catalog;

import dev.pinion.source.Diagnostic;
import java.util.List;

/**
 * A file in the lessons folder that cannot be served as it stands.
 *
 * @param path from the folder
 * @param earlierIsServed whether students still get its last good revision
 */
public record BrokenFile(String path, List<Diagnostic> errors, boolean earlierIsServed) {}
