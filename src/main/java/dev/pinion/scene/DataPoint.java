package dev.pinion.scene;

/** What one run measured for its scene's {@link Experiment}. Both numbers are finite. */
public record DataPoint(double x, double y) {}
