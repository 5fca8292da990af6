package dev.pinion.workflow;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compares texts by their words. */
final class Wording {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Wording() {}

    static List<String> words(String text) {
        return BETWEEN_WORDS
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Each two neighbouring words, which tell longer texts apart better than single words do. */
    static List<String> pairs(List<String> words) {
        return words.size() < 2
                ? words
                : IntStream.range(1, words.size())
                        .mapToObj(i -> words.get(i - 1) + " " + words.get(i))
                        .toList();
    }

    /** Dice's coefficient: 1 for the same items, and 0 if none is in both. */
    static double shared(List<String> some, List<String> others) {
        Set<String> one = Set.copyOf(some);
        Set<String> other = Set.copyOf(others);
        return 2.0 * one.stream().filter(other::contains).count() / Math.max(1, one.size() + other.size());
    }
}
