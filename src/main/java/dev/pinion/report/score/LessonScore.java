package dev.pinion.report.score;

import java.time.Instant;
import java.util.Optional;

/**
 * One student's score on one lesson, under one class's rules.
 *
 * @param earned how many of the marked tasks they did themselves
 * @param assisted how many were given away
 * @param outOf how many count for this student
 * @param percentByDue the score as it stood at their due date. Without one, it is the whole score
 * @param lastDone when the latest of those tasks was done; empty if none is
 */
public record LessonScore(
        int earned,
        int assisted,
        int outOf,
        int percent,
        int percentByDue,
        Optional<Instant> lastDone,
        boolean finished) {
    public int percentAfterDue() {
        return percent - percentByDue;
    }

    /** Opening a lesson and reading is not yet a score of 0. */
    public boolean begun() {
        return lastDone.isPresent() || finished;
    }
}
