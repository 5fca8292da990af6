package dev.pinion.progress;

import dev.pinion.run.Recording;
import java.util.Set;

/**
 * An attempt as it was stored.
 *
 * @param progress the student's progress as it is now, at the revision that the attempt was made on
 * @param interrupted true if its student did not end it, so that it is no failure
 * @param earned the goals that this attempt earned, by their ids in that revision
 */
public record StoredAttempt(
        StepProgress progress, Recording recording, boolean passed, boolean interrupted, Set<String> earned) {}
