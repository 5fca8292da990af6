package dev.pinion.run;

import java.util.Set;
import java.util.UUID;

/**
 * An attempt as it is stored.
 *
 * @param id the same each time that one attempt is stored, so that it counts once
 * @param passed the goals that it has met in their turn, their trials included
 */
public record AttemptResult(UUID id, Recording recording, Set<String> passed) {
    public AttemptResult {
        passed = Set.copyOf(passed);
    }
}
