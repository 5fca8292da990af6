package dev.pinion.catalog;

import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import java.util.List;
import java.util.Optional;

/** What came of reading a draft: the lesson unless it has errors, everything that was found, in order, and its maths. */
public record DraftReadResult(Optional<Revision> revision, List<Diagnostic> findings, List<Diagnostics.Tex> tex) {}
