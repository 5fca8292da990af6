package dev.pinion.connect.course;

import java.time.Instant;
import java.util.Optional;

/** Where one student's score stands with the LMS. */
public sealed interface ScoreDelivery {
    /** They have no score yet. */
    record NothingToSend() implements ScoreDelivery {}

    record Sent(int percent, Instant at) implements ScoreDelivery {}

    /** The LMS may have an earlier score. The problem is empty while it only waits its turn. */
    record Waiting(Optional<Integer> lastSent, Optional<Problem> problem) implements ScoreDelivery {}

    /** It is lower than the one that was sent, and the course seemed to be over. */
    record Held(int lastSent) implements ScoreDelivery {}

    record Problem(String reason, Instant nextTry) {}
}
