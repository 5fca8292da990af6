package dev.pinion.progress;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that is stored about one student's tasks at one step, by the task ids of the revision that they see. */
record TaskProgressRows(
        Map<String, TaskCredit> credits,
        Map<String, List<Answer>> answers,
        Map<String, PredictionRow> predictions,
        Map<String, Integer> hintsShown,
        Map<String, String> drafts) {
    /** The revision, the seed and the settings are those of the moment at which it was locked. */
    record PredictionRow(
            LockedPrediction locked,
            String revision,
            long seed,
            @Nullable String settings) {}
}
