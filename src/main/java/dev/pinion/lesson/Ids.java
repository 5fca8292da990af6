package dev.pinion.lesson;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** The ids of lessons, steps and questions, which end up in addresses and in the database. */
public final class Ids {
    private static final int MAX_LENGTH = 80;
    private static final Pattern VALID =
            Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]{0," + (MAX_LENGTH - 1) + "}");

    /** Leaves room for a number that tells two alike headings apart. */
    private static final int MAX_SLUG_LENGTH = 60;

    private Ids() {}

    public static String checked(String id, Position position) {
        if (!VALID.matcher(id).matches()) {
            throw new SourceException(
                    position,
                    "an id is up to %d letters, digits, '-' and '_', such as '%s'".formatted(MAX_LENGTH, slug(id)));
        }
        return id;
    }

    /** Keeps the letters of every script, so that headings in Chinese or Greek stay distinct. */
    public static String slug(String heading) {
        String slug = Normalizer.normalize(heading, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("['’\\uFE0F]", "")
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
                .replaceFirst("(?s)^-?(.{0," + MAX_SLUG_LENGTH + "}).*", "$1")
                .replaceFirst("-$", "");
        return slug.isEmpty() ? "step" : slug;
    }
}
