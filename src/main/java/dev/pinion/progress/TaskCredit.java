package dev.pinion.progress;

/** How a task came to be done. */
public enum TaskCredit {
    /** By the student's own run or answer. Hints cost nothing. */
    EARNED,
    /** By being shown the solution or the answer. */
    ASSISTED
}
