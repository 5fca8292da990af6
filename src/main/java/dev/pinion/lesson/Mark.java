package dev.pinion.lesson;

import java.util.Optional;

/** The verdict on one answer. Feedback is inline HTML. */
public sealed interface Mark {
    record Right(Optional<Prose> feedback) implements Mark {}

    record Wrong(Optional<Prose> feedback) implements Mark {}

    /** Not an answer at all, so it counts no attempt. The message is plain text that says what to type instead. */
    record Unreadable(String message) implements Mark {}
}
