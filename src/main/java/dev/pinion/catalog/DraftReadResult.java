package dev.pinion.catalog;

import dev.pinion.source.Diagnostic;
import java.util.List;
import java.util.Optional;

/** What came of reading a draft: the lesson unless it has errors, and everything that was found, in order. */
public record DraftReadResult(Optional<Revision> revision, List<Diagnostic> findings) {}
