package dev.pinion.progress;

import java.util.OptionalDouble;

/**
 * A student's answer to a prediction, which they can no longer change.
 *
 * @param measured empty until a run has given a number
 */
public record LockedPrediction(double predicted, OptionalDouble measured) {

    private static final double CLOSE = 0.1;

    /** What a run measures where the outcome is really zero. */
    private static final double NOISE = 1e-6;

    /** -1 if it was too low, 1 if too high, and 0 if within a tenth of the outcome. It must have one. */
    public int side() {
        double outcome = measured.orElseThrow();
        double error = predicted - outcome;
        return Math.abs(error) <= CLOSE * Math.abs(outcome) + NOISE ? 0 : (int) Math.signum(error);
    }
}
