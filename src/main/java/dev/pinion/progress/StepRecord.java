package dev.pinion.progress;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The stored state of one student at one step. */
record StepRecord(
        long id,
        String lessonId,
        String stepId,
        long seed,
        @Nullable String settings,
        int attempts,
        int passes,
        Instant openedAt,
        Instant activeAt,
        boolean solutionShown,
        boolean completed,
        boolean begun,
        boolean excused) {}
