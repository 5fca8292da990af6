package dev.pinion.run;

import dev.pinion.scene.DataPoint;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * An attempt as it is stored.
 *
 * @param id the same each time that one attempt is stored, so that it counts once
 * @param passed the goals that it has met in their turn, their trials included
 * @param point what it has measured for the scene's experiment
 * @param interrupted true if it is stored only for its point, or because its student did not end it, so that it counts as no failure
 */
public record AttemptResult(
        UUID id, Recording recording, Set<String> passed, Optional<DataPoint> point, boolean interrupted) {
    public AttemptResult {
        passed = Set.copyOf(passed);
    }

    public AttemptResult(UUID id, Recording recording, Set<String> passed) {
        this(id, recording, passed, Optional.empty(), false);
    }

    public AttemptResult asInterrupted() {
        return new AttemptResult(id, recording, passed, point, true);
    }

    public AttemptResult withPoint(Optional<DataPoint> measured) {
        return new AttemptResult(id, recording, passed, measured, interrupted);
    }
}
