package dev.pinion.progress;

import java.util.OptionalDouble;

/**
 * A student's answer to a prediction, which they can no longer change.
 *
 * @param measured empty until a run has given a number
 */
public record LockedPrediction(double predicted, OptionalDouble measured) {}
