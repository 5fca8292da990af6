package dev.pinion.report;

import java.time.Duration;
import java.util.List;

/**
 * How one student is doing at one step: a cell of the teacher's grid.
 *
 * @param active time at work, less breaks
 * @param troubles why they are stuck, in words for the teacher; empty unless they are
 */
public record GridCell(Status status, Duration active, List<String> troubles) {
    static final GridCell NOT_STARTED = new GridCell(Status.NOT_STARTED, Duration.ZERO, List.of());

    public enum Status {
        NOT_STARTED,
        WORKING,
        STUCK,
        DONE,
        ASSISTED,
        EXCUSED,
        /** Added by a release after the student had finished the lesson, and not done. */
        EXTRA
    }

    /** For a disabled student, who cannot sign in and so is not waiting for help. */
    GridCell neverStuck() {
        return status == Status.STUCK ? new GridCell(Status.WORKING, active, List.of()) : this;
    }
}
