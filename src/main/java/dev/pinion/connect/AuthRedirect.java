package dev.pinion.connect;

import java.util.Map;

/**
 * Sends a browser to an LMS or a provider to be identified.
 *
 * @param state comes back with the answer
 * @param browserSecret for a cookie, without which that answer is worthless. So nobody can pass their own sign-in on
 */
public record AuthRedirect(String address, String state, String browserSecret) {
    /** Ends a sentence with the answer's error code. Anyone can send one, so it is shown only if it looks like one. */
    public static String reason(Map<String, String> answer) {
        String code = answer.getOrDefault("error", "");
        return code.matches("[a-z_]{1,40}") ? " (" + code + ")." : ".";
    }

    @Override
    public String toString() {
        return "AuthRedirect";
    }
}
