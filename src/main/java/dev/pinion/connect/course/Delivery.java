package dev.pinion.connect.course;

import java.time.Instant;
import java.util.Optional;

/** Where one student's score stands with the LMS. */
public sealed interface Delivery {
    /** They have no score yet. */
    record NothingToSend() implements Delivery {}

    record Sent(int percent, Instant at) implements Delivery {}

    /** The LMS may have an earlier score. The problem is empty while it only waits its turn. */
    record Waiting(Optional<Integer> lastSent, Optional<Problem> problem) implements Delivery {}

    /** It is lower than the one that was sent, and the course seemed to be over. */
    record Held(int lastSent) implements Delivery {}

    record Problem(String reason, Instant nextTry) {}
}
