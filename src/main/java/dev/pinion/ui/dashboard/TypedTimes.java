package dev.pinion.ui.dashboard;

import dev.pinion.account.NameRules;
import dev.pinion.refusal.RefusedException;
import java.time.LocalTime;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a time of day on either clock, and writes it on the one that a locale uses. */
final class TypedTimes {
    /** "16:30", "16.30", "16h30", "1630" or "16:30:00", with any words before or after. */
    private static final Pattern TIME = Pattern.compile("(?<before>\\P{Nd}*)(?<hour>\\p{Nd}{1,2}?)"
            + "(?: ?[:.h時시]? ?(?<minute>\\p{Nd}{2})(?::00)?)?(?<after>\\P{Nd}*)");

    /** Words that say nothing about the half of the day. */
    private static final Pattern FILLER = Pattern.compile("[\\s.]|h$|uhr|uur|kl|[時分시분]");

    private final Locale locale;
    private final boolean twelveHours;
    private final DateTimeFormatter format;

    TypedTimes(Locale locale) {
        this.locale = locale;
        String usual = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                null, FormatStyle.SHORT, IsoChronology.INSTANCE, locale);
        twelveHours = !usual.contains("H");
        format = Formats.dates(twelveHours ? "h:mm a" : "HH:mm");
    }

    /** "16:30" or "4:30 PM" */
    String format(LocalTime time) {
        return format.format(time);
    }

    /** @throws RefusedException if it is no time, or may be either of two */
    LocalTime read(String typed) {
        Matcher parts = TIME.matcher(NameRules.fold(typed));
        if (!parts.matches()) {
            throw unreadable(typed);
        }
        int hour = Integer.parseInt(parts.group("hour"));
        int minute = parts.group("minute") == null ? 0 : Integer.parseInt(parts.group("minute"));
        String half = bare(parts.group("before") + parts.group("after"));
        if (!half.isEmpty()) {
            boolean afternoon = names(half, LocalTime.NOON);
            if (hour > 12 || !(afternoon || names(half, LocalTime.MIDNIGHT))) {
                throw unreadable(typed);
            }
            hour = hour % 12 + (afternoon ? 12 : 0);
        }
        if (hour > 23 || minute > 59) {
            throw unreadable(typed);
        }
        boolean leadingZero = Character.digit(parts.group("hour").charAt(0), 10) == 0;
        if (twelveHours && half.isEmpty() && hour <= 12 && !leadingZero) {
            throw new RefusedException("“%s” comes twice a day, so nothing changed. Add AM or PM.".formatted(typed));
        }
        return LocalTime.of(hour, minute);
    }

    private RefusedException unreadable(String typed) {
        return new RefusedException("“%s” could not be read, so nothing changed. Write it like %s."
                .formatted(typed, format(LocalTime.of(16, 30))));
    }

    /** Whether the word is for the half of the day that begins then: in the locale's language, or as "pm" or "p". */
    private boolean names(String word, LocalTime start) {
        DateTimeFormatter half = Formats.dates("a");
        return bare(half.format(start)).startsWith(word)
                || bare(half.withLocale(locale).format(start)).equals(word);
    }

    private static String bare(String words) {
        return FILLER.matcher(NameRules.fold(words)).replaceAll("");
    }
}
