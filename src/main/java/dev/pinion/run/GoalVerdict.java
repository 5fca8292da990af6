package dev.pinion.run;

/**
 * How a goal stands in one attempt.
 *
 * @param note for a failed trial, the numbers that it failed on; otherwise empty
 */
public record GoalVerdict(Status status, String note) {
    public enum Status {
        OPEN,
        /** This attempt can no longer meet it. */
        RULED_OUT,
        /** Met before the task that it comes after. It counts if its condition is true again once that is done. */
        TOO_EARLY,
        /** Met, and waiting for its claim to be graded. */
        CLAIMED,
        FAILED_TRIAL,
        PASSED
    }

    GoalVerdict(Status status) {
        this(status, "");
    }
}
