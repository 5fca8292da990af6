package dev.pinion.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Guesses what a misspelt name was meant to be. */
public final class Suggestions {
    private static final int MAX_LISTED = 24;

    private Suggestions() {}

    /** The end of a message about an unknown name: the nearest known one, or else the choices if they are few. */
    public static String advice(String name, Collection<String> known) {
        return nearest(name, known)
                .map(match -> "; did you mean '" + match + "'?")
                .orElse(
                        known.isEmpty() || known.size() > MAX_LISTED
                                ? ""
                                : "; use one of: " + String.join(", ", known));
    }

    public static Optional<String> nearest(String name, Collection<String> known) {
        int tolerated = Math.clamp((name.length() + 1) / 3, 0, 3);
        return known.stream()
                .filter(candidate -> Math.abs(candidate.length() - name.length()) <= tolerated)
                .filter(candidate -> edits(name, candidate) <= tolerated)
                .min(Comparator.comparingInt(candidate -> edits(name, candidate)));
    }

    public static boolean isWithinOneEdit(String name, String known) {
        return Math.abs(known.length() - name.length()) <= 1 && edits(name, known) <= 1;
    }

    /** Edit distance that ignores case and counts two swapped letters as one slip. */
    private static int edits(String first, String second) {
        String a = first.toLowerCase(Locale.ROOT);
        String b = second.toLowerCase(Locale.ROOT);
        if (a.length() > 100) {
            return a.equals(b) ? 0 : a.length();
        }
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
