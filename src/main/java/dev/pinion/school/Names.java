package dev.pinion.school;

import dev.pinion.school.AccountException.Field;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** The rules for usernames and display names. The lengths are those of the columns. */
final class Names {
    private static final int MAX_USERNAME = 64;
    private static final int MAX_DISPLAY_NAME = 100;
    private static final Pattern USERNAME = Pattern.compile("[\\p{L}\\p{M}\\p{Nd}._@+-]+");
    /** Includes the controls that would reverse the direction of the text after a name. */
    private static final Pattern SPACES_AND_CONTROLS =
            Pattern.compile("[\\p{Z}\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]+");

    private Names() {}

    /** The one spelling that is stored and compared, whatever the case or the keyboard. */
    static String fold(String username) {
        return Normalizer.normalize(username, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    static String username(String typed) {
        String username = fold(typed);
        if (username.isEmpty()) {
            throw new AccountException(Field.USERNAME, "Choose a username.");
        }
        if (username.length() > MAX_USERNAME) {
            throw new AccountException(Field.USERNAME, "Use at most " + MAX_USERNAME + " characters.");
        }
        if (!USERNAME.matcher(username).matches()) {
            throw new AccountException(Field.USERNAME, "Use only letters, digits and . _ - + @, with no spaces.");
        }
        return username;
    }

    static String displayName(String typed) {
        return name(typed, "Enter your name.");
    }

    static String className(String typed) {
        return name(typed, "Give the class a name.");
    }

    private static String name(String typed, String ifEmpty) {
        String name = SPACES_AND_CONTROLS.matcher(typed).replaceAll(" ").strip();
        if (name.isEmpty()) {
            throw new AccountException(Field.DISPLAY_NAME, ifEmpty);
        }
        if (name.length() > MAX_DISPLAY_NAME) {
            throw new AccountException(Field.DISPLAY_NAME, "Use at most " + MAX_DISPLAY_NAME + " characters.");
        }
        return name;
    }
}
