package dev.pinion.progress;

import java.time.Instant;
import java.util.Optional;

/**
 * A student's work on a step, as a teacher's reset left it.
 *
 * @param resetBy a display name, or empty if that account is gone
 * @param byUndo it was done after a reset, and made way when that was undone
 */
public record SetAsideWork(
        long id, Instant resetAt, Optional<String> resetBy, int tasksDone, int answers, int attempts, boolean byUndo) {}
