package dev.pinion.progress;

import dev.pinion.run.Recording;
import java.util.Set;
import java.util.UUID;

/**
 * A student's own run, so far. It is worth storing once it has lasted a second or met a goal.
 *
 * @param run the same each time that one run is stored, so that it counts once
 * @param met the goals that it has met, their trials included
 */
public record Attempt(UUID run, Recording recording, Set<String> met) {
    public Attempt {
        met = Set.copyOf(met);
    }
}
