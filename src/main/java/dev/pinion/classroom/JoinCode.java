package dev.pinion.classroom;

import dev.pinion.account.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/**
 * What a student types to join a class.
 *
 * @param text as it is shown, such as {@code K7QM-3XWD}
 * @param open it had not expired when it was read
 */
public record JoinCode(String text, Instant expiresAt, boolean open) {
    static final Duration USUAL_LIFETIME = Duration.ofDays(14);

    private static final int LENGTH = 8;

    static String draw() {
        return Tokens.legible(LENGTH).toUpperCase(Locale.ROOT);
    }

    /** The stored form of a code, however it was spaced or capitalised. */
    static String fold(String typed) {
        return Tokens.ungrouped(typed).toUpperCase(Locale.ROOT);
    }
}
