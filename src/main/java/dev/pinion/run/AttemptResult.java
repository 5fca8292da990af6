package dev.pinion.run;

import java.util.Set;
import java.util.UUID;

/**
 * A student's own run, so far. It is worth storing once it has lasted a second or met a goal.
 *
 * @param run the same each time that one run is stored, so that it counts once
 * @param met the goals that it has met, their trials included
 */
public record AttemptResult(UUID run, Recording recording, Set<String> met) {
    public AttemptResult {
        met = Set.copyOf(met);
    }
}
