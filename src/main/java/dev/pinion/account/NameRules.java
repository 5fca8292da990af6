package dev.pinion.account;

import dev.pinion.refusal.RefusedException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The rules for usernames and display names. The lengths are those of the columns. */
public final class NameRules {
    private static final int MAX_USERNAME = 64;
    public static final int MAX_DISPLAY_NAME = 100;
    private static final Pattern USERNAME = Pattern.compile("[\\p{L}\\p{M}\\p{Nd}._@+-]+");
    /** Includes the controls that would reverse the direction of the text after a name. */
    private static final Pattern SPACES_AND_CONTROLS =
            Pattern.compile("[\\p{Z}\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]+");

    /** Short enough to type, and with room for a number within {@link #MAX_USERNAME}. */
    private static final int MAX_MADE_UP = 24;
    /** Latin letters that Unicode does not take apart. */
    private static final Map<String, String> WITHOUT_ACCENT =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i");

    private NameRules() {}

    /** The one spelling that is stored and compared, whatever the case or the keyboard. */
    public static String fold(String username) {
        return Normalizer.normalize(username, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    static String username(String typed) {
        String username = fold(typed);
        if (username.isEmpty()) {
            throw new RefusedException(AccountRefusal.USERNAME, "Choose a username.");
        }
        if (username.length() > MAX_USERNAME) {
            throw new RefusedException(AccountRefusal.USERNAME, "Use at most " + MAX_USERNAME + " characters.");
        }
        if (!USERNAME.matcher(username).matches()) {
            throw new RefusedException(
                    AccountRefusal.USERNAME, "Use only letters, digits and . _ - + @, with no spaces.");
        }
        return username;
    }

    public static boolean isUsername(String folded) {
        return folded.length() <= MAX_USERNAME && USERNAME.matcher(folded).matches();
    }

    /** "zoe.muller" for Zoë Müller, or "zoe.muller2" if that is taken. */
    public static String madeUpUsername(String name, Predicate<String> taken) {
        String words = fold(plain(name).replace(' ', '.'));
        int length = Math.min(words.codePointCount(0, words.length()), MAX_MADE_UP);
        String start = words.substring(0, words.offsetByCodePoints(0, length)).replaceFirst("\\.$", "");
        String stem = isUsername(start) ? start : "student";
        String username = stem;
        for (int number = 2; taken.test(username); number++) {
            username = stem + number;
        }
        return username;
    }

    /** Lower-case words without accents or punctuation, for comparing text that people typed. */
    public static String plain(String text) {
        String bare = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\u0300-\\u036f'’]", "");
        for (var letter : WITHOUT_ACCENT.entrySet()) {
            bare = bare.replace(letter.getKey(), letter.getValue());
        }
        return Normalizer.normalize(bare, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{Nd}]+", " ")
                .strip();
    }

    public static String tidy(String typed) {
        return SPACES_AND_CONTROLS
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }

    /** For a name that another system gives, which cannot be asked for a shorter one. It may be empty. */
    public static String fitted(String given) {
        String name = tidy(given);
        if (name.length() <= MAX_DISPLAY_NAME) {
            return name;
        }
        boolean splitsPair = Character.isLowSurrogate(name.charAt(MAX_DISPLAY_NAME));
        return name.substring(0, MAX_DISPLAY_NAME - (splitsPair ? 1 : 0)).strip();
    }

    static String displayName(String typed) {
        return name(typed, "Enter your name.");
    }

    public static String className(String typed) {
        return name(typed, "Give the class a name.");
    }

    private static String name(String typed, String ifEmpty) {
        String name = tidy(typed);
        if (name.isEmpty()) {
            throw new RefusedException(AccountRefusal.DISPLAY_NAME, ifEmpty);
        }
        if (name.length() > MAX_DISPLAY_NAME) {
            throw new RefusedException(AccountRefusal.DISPLAY_NAME, "Use at most " + MAX_DISPLAY_NAME + " characters.");
        }
        return name;
    }
}
