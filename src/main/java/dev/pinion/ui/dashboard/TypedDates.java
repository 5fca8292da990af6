package dev.pinion.ui.dashboard;

import dev.pinion.account.NameRules;
import dev.pinion.refusal.RefusedException;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a date as someone of a locale types it: numbers in the locale's order with any separators, a month's name in
 * their language or in English, or the full year first. It never tries a second order, since 02/01 would then depend on luck.
 */
final class TypedDates {
    static final int FIRST_YEAR = 1970;

    private static final Pattern NUMBER = Pattern.compile("\\p{Nd}+");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
    /** As in "22nd of January", "22 de enero de 2027" and "2027年1月22日". */
    private static final Pattern FILLER = Pattern.compile("st|nd|rd|th|of|er|del?|г|r|[年月日년월일]");

    private final Locale locale;
    /** Such as "dMy". */
    private final String order;

    TypedDates(Locale locale) {
        this.locale = locale;
        order = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                        FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale)
                .replaceAll("'[^']*'|[^dMy]", "")
                .replaceAll("(.)\\1+", "$1");
    }

    /** "22/1/2027" */
    String example(LocalDate day) {
        return Formats.dates(String.join("/", order.split("", 3))).format(day);
    }

    RefusedException unreadable(String typed, LocalDate today) {
        return new RefusedException("“%s” could not be read, so nothing changed. Write it like %s."
                .formatted(typed, example(today.withDayOfMonth(22))));
    }

    /**
     * Without a year, it is the one that puts the date nearest to today.
     *
     * @throws RefusedException if it is no date, or may be either of two
     */
    LocalDate read(String typed, LocalDate today) {
        String text = NameRules.plain(typed);
        List<String> numbers = find(NUMBER, text);
        var words = new ArrayList<>(find(WORD, text));
        words.removeIf(FILLER.asMatchPredicate());
        Optional<Month> month = take(words.reversed(), Month.values(), each -> spellings(each::getDisplayName));
        Optional<DayOfWeek> weekday = take(words, DayOfWeek.values(), each -> spellings(each::getDisplayName));
        if (!words.isEmpty() || numbers.stream().anyMatch(number -> number.length() > 4)) {
            throw unreadable(typed, today);
        }
        try {
            return date(typed, numbers, month, today)
                    .filter(date -> date.getYear() >= FIRST_YEAR)
                    .filter(date -> weekday.map(date.getDayOfWeek()::equals).orElse(true))
                    .orElseThrow(() -> unreadable(typed, today));
        } catch (DateTimeException noSuchDay) {
            throw unreadable(typed, today);
        }
    }

    private Optional<LocalDate> date(String typed, List<String> numbers, Optional<Month> month, LocalDate today) {
        String fields = month.isPresent() ? "dy" : order;
        if (!numbers.isEmpty() && numbers.getFirst().length() == 4) {
            fields = month.isPresent() ? "yd" : "yMd";
        } else if (numbers.size() < fields.length()) {
            fields = fields.replace("y", "");
        }
        if (numbers.size() != fields.length()) {
            return Optional.empty();
        }
        var day = MonthDay.of(
                month.isPresent() ? month.get().getValue() : Integer.parseInt(numbers.get(fields.indexOf('M'))),
                Integer.parseInt(numbers.get(fields.indexOf('d'))));
        if (!fields.contains("y")) {
            return Stream.of(today.getYear() - 1, today.getYear(), today.getYear() + 1)
                    .filter(day::isValidYear)
                    .map(day::atYear)
                    .min(Comparator.comparing(date -> Math.abs(ChronoUnit.DAYS.between(today, date))));
        }
        String digits = numbers.get(fields.indexOf('y'));
        int year = Integer.parseInt(digits) + (digits.length() == 2 ? 2000 : 0);
        // 22/01/27 may have its year at either end where the year comes first, and a year long past suggests the same
        // slip.
        if (digits.length() == 2 && (order.startsWith("y") || year < today.getYear() - 1)) {
            throw new RefusedException(
                    "The year in “%s” is unclear, so nothing changed. Write all four digits, like %s."
                            .formatted(typed, example(today.withDayOfMonth(22))));
        }
        return Optional.of(LocalDate.of(year, day.getMonth(), day.getDayOfMonth()));
    }

    /** Removes the first word that begins a name of just one of the values, and returns that value. */
    private static <T> Optional<T> take(List<String> words, T[] values, Function<T, Stream<String>> names) {
        for (String word : words) {
            List<T> meant = Stream.of(values)
                    .filter(value -> names.apply(value)
                            .anyMatch(name -> name.equals(word) || (word.length() >= 3 && name.startsWith(word))))
                    .toList();
            if (meant.size() == 1) {
                words.remove(word);
                return Optional.of(meant.getFirst());
            }
        }
        return Optional.empty();
    }

    private Stream<String> spellings(BiFunction<TextStyle, Locale, String> name) {
        return Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)
                .flatMap(style -> Stream.of(name.apply(style, locale), name.apply(style, Locale.ENGLISH)))
                .map(NameRules::plain);
    }

    private static List<String> find(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }
}
