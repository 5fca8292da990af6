package dev.pinion.progress;

import java.util.OptionalDouble;

/** A student's locked answer to a prediction. {@code measured} is empty until a run has given a number. */
public record LockedPrediction(double predicted, OptionalDouble measured) {}
