package dev.pinion.progress;

import dev.pinion.catalog.Revision;
import java.util.List;

/**
 * All that an edit does to the ids under which progress is stored.
 *
 * @param renames take effect together, so one may give an id that another frees. No other target may have progress
 */
public record ProgressMoves(Revision from, List<IdRename> renames, List<QuestionMove> questions) {}
