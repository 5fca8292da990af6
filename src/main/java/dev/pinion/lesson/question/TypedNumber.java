package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Mark;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number the way students type one: {@code 0,5}, {@code pi/2}, {@code 1 200}, {@code 3 m/s}. */
final class TypedNumber {
    private static final int MAX_LENGTH = 200;
    private static final Pattern NUMERAL = Pattern.compile("\\d++(?:[.,]\\d++|[ '’]\\d{3}(?!\\d))*+");
    private static final Pattern AMBIGUOUS =
            Pattern.compile("(?<![\\d.,'’])(?<!\\d )([1-9]\\d{0,2}),(\\d{3})(?![\\d.,])");
    private static final Pattern COMMA_GROUPS = Pattern.compile("\\d{1,3}((,\\d{3}){2,}|(,\\d{3})+\\.\\d+)");
    private static final Pattern POINT_GROUPS = Pattern.compile("\\d{1,3}((\\.\\d{3}){2,}|(\\.\\d{3})+,\\d+)");
    private static final List<String> DEGREES = List.of("degrees", "degree", "deg", "°");

    private TypedNumber() {}

    /** Hands the number to {@code judge}, or says why there is none. */
    static Mark mark(String typed, String unit, DoubleFunction<Mark> judge) {
        OptionalDouble value = value(typed, unit);
        if (value.isPresent()) {
            return judge.apply(value.getAsDouble());
        }
        Matcher both = AMBIGUOUS.matcher(typed);
        if (typed.length() <= MAX_LENGTH && both.find()) {
            String whole = both.group(1) + both.group(2);
            String fraction = Numbers.format(Double.parseDouble(both.group(1) + "." + both.group(2)));
            return new Mark.Unreadable(
                    "Does %s mean %s or %s? Type it without the comma.".formatted(both.group(), whole, fraction));
        }
        return new Mark.Unreadable(
                "Type a number" + (unit.isEmpty() ? "" : " in " + unit) + ", such as 2.5, -3 or 1/4.");
    }

    static OptionalDouble value(String typed, String unit) {
        if (typed.length() > MAX_LENGTH) {
            return OptionalDouble.empty();
        }
        String text = withoutUnit(tidy(typed), tidy(unit));
        if (AMBIGUOUS.matcher(text).find()) {
            return OptionalDouble.empty();
        }
        try {
            String plain = NUMERAL.matcher(text).replaceAll(numeral -> plain(numeral.group()));
            double value = Formula.parse(plain).evaluate(Map.of());
            return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
        } catch (FormulaException notANumber) {
            return OptionalDouble.empty();
        }
    }

    private static String tidy(String text) {
        // Powers first: normalising would turn 2² into 22.
        String powers = text.replaceAll("[⁻⁰¹²³⁴-⁹]+", "^$0").replaceAll("(?<=\\d)[¼-¾⅐-⅞]", " $0");
        return Normalizer.normalize(powers, Normalizer.Form.NFKC)
                .replaceAll("[\\s\\h]+", " ")
                .replaceAll("[−–—]", "-")
                .replaceAll("[×·⋅]", "*")
                .replace('⁄', '/')
                .replace("π", "pi")
                .strip();
    }

    private static String withoutUnit(String text, String unit) {
        for (String spelling : DEGREES.contains(unit) ? DEGREES : List.of(unit, unit.replace(" ", ""))) {
            if (text.endsWith(spelling)) {
                return text.substring(0, text.length() - spelling.length());
            }
        }
        return text;
    }

    private static String plain(String numeral) {
        String digits = numeral.replaceAll("[ '’]", "");
        if (COMMA_GROUPS.matcher(digits).matches()) {
            return digits.replace(",", "");
        }
        return (POINT_GROUPS.matcher(digits).matches() ? digits.replace(".", "") : digits).replace(',', '.');
    }
}
