package dev.pinion.progress;

import dev.pinion.run.Recording;

/**
 * An attempt as it was stored.
 *
 * @param progress the student's progress as it is now, at the revision that the attempt was made on
 */
public record StoredAttempt(StepProgress progress, Recording recording, boolean passed) {}
