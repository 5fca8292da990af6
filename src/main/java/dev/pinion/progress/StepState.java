package dev.pinion.progress;

/** Where a student stands with one step. */
public enum StepState {
    /** Strict gating, and an earlier step is not complete. */
    LOCKED,
    OPEN,
    DONE,
    /** Complete, with at least one required task assisted. */
    ASSISTED;

    public boolean complete() {
        return this == DONE || this == ASSISTED;
    }
}
