package dev.pinion.progress;

import dev.pinion.lesson.Step;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stored state of one student at one step: a row of the {@code visit} table.
 *
 * @param previousSeed the seed before "Try it yourself"
 * @param failures attempts that failed since a goal was last earned or shown
 * @param solutionShown whether "Show me" has been used on this seed
 */
record StepRecord(
        long id,
        String lessonId,
        String stepId,
        long seed,
        @Nullable Long previousSeed,
        @Nullable String settings,
        int failures,
        @Nullable Double bestScore,
        Instant openedAt,
        Instant activeAt,
        boolean solutionShown,
        boolean completed,
        boolean begun,
        boolean excused,
        boolean extra) {

    StepStatus status(Step step, Map<String, TaskCredit> done) {
        return StepStatus.of(step, done, completed, excused).orExtra(extra);
    }
}
