package dev.pinion.progress;

import dev.pinion.scene.DataPoint;

/** A point of a step's experiment, with the attempt that measured it and whose that is. */
public record MeasuredPoint(long attempt, long student, DataPoint point) {

    /** Of one student's at one step, the latest so many are kept. */
    public static final int MAX_KEPT = 50;
}
