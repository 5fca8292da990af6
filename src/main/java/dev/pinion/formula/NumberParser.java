package dev.pinion.formula;

import dev.pinion.formula.TypedNumber.OtherReading;
import dev.pinion.formula.TypedNumber.Unreadable;
import dev.pinion.formula.TypedNumber.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Takes the unit and the digits' separators from a {@link TypedNumber}, and reads the rest as a formula. */
record NumberParser(String unit) {
    private static final int MAX_LENGTH = 200;
    private static final Pattern NUMERAL = Pattern.compile("\\d++(?:[.,]\\d++|[ ']\\d{3}(?!\\d))*+");
    private static final Pattern ONE_COMMA = oneSeparator(",");
    private static final Pattern ONE_POINT = oneSeparator("\\.");
    private static final Pattern COMMA_GROUPS = Pattern.compile("\\d{1,3}((,\\d{3}){2,}|(,\\d{3})+\\.\\d+)");
    private static final Pattern POINT_GROUPS = Pattern.compile("\\d{1,3}((\\.\\d{3}){2,}|(\\.\\d{3})+,\\d+)");
    private static final Pattern WITH_WORDS = Pattern.compile("-?[\\d.,]+ ?(?<words>[\\p{L}°%].*)");

    private static final Pattern CALL = Pattern.compile("\\p{L}\\(");
    private static final Pattern DEGREE_MARK = Pattern.compile("(?<=\\d) ?(?:°|degrees?\\b|deg\\b)");

    /** A sign or a closing bracket; the middle of a word, unless that word is pi; the middle of a number. */
    private static final Pattern NO_START_OF_UNIT = Pattern.compile("[) .*-]|(?<=\\p{L})(?<!pi|π)|(?<=\\d)\\d");

    /** Text that is arithmetic, and is also how some people write one number. */
    private record Notation(Pattern pattern, String meaning) {
        Notation(String pattern, String meaning) {
            this(Pattern.compile(pattern), meaning);
        }
    }

    private static final List<Notation> NOTATIONS = List.of(
            // 3x108 and 2.5x10-2, whose powers were raised before they were pasted.
            new Notation("^([^xX*×·]++)[xX*×·] ?10([-−–]\\d\\d?|[1-9]\\d?)(?![\\d.,^⁻⁰¹²³⁴-⁹])", "$1*10^$2"),
            // 3.10^8, 9·81, 0.1(6) and 1 125/250.
            new Notation("^([-−]?\\d++)\\.(?=10[\\^⁻⁰¹²³⁴-⁹])", "$1*"),
            new Notation("^([-−]?\\d++)·(?!10[\\^⁻⁰¹²³⁴-⁹])(?=\\d)", "$1."),
            new Notation("(?<=\\d)[.,](\\d*+)\\((\\d{1,6})\\)", ".$1" + "$2".repeat(16)),
            new Notation("^([-−]?)(\\d++) (\\d{3}/\\d++)", "$1($2+$3)"));

    private static Pattern oneSeparator(String separator) {
        return Pattern.compile("(?<![\\d.,'])(?<!\\d )([1-9]\\d{0,2})" + separator + "(\\d{3})(?![\\d.,])");
    }

    TypedNumber read(String typed) {
        if (typed.length() > MAX_LENGTH) {
            return notANumber("");
        }
        TypedNumber number = asArithmetic(typed);
        for (Notation notation : NOTATIONS) {
            Matcher written = notation.pattern.matcher(typed.strip());
            if (written.find()
                    && number instanceof Value first
                    && asArithmetic(written.replaceFirst(notation.meaning)) instanceof Value second
                    && second.value() != first.value()) {
                String question = "Does that mean %s or %s? Type the one that you mean."
                        .formatted(Numbers.format(second.value()), Numbers.format(first.value()));
                return new Value(first.value(), Optional.of(new OtherReading(second.value(), true, question)));
            }
        }
        return number;
    }

    private TypedNumber asArithmetic(String typed) {
        String text = withoutUnit(NormalizedText.of(typed)
                .replaceAll(" +", " ")
                .replaceFirst("[; ]+$", "")
                .strip());
        if (!text.matches(".*(sin|cos|tan).*") && DEGREE_MARK.matcher(text).find()) {
            if (Units.same("°", NormalizedText.of(unit))) {
                text = DEGREE_MARK.matcher(text).replaceAll("");
            } else if (!unit.isEmpty() && !Units.same("rad", unit)) {
                return notANumber(text);
            }
        }
        Matcher comma = ONE_COMMA.matcher(text);
        if (comma.find()) {
            return new Unreadable(whichIsMeant(comma) + " Type it without the comma.");
        }
        try {
            Formula formula = formula(text);
            double value = formula.evaluate(Map.of());
            if (formula.isCondition()) {
                return new Unreadable("That is a comparison, which is only true or false. Type a number.");
            }
            return Double.isFinite(value) ? new Value(value, thousands(text)) : notANumber("");
        } catch (FormulaException mistake) {
            return mistake.ambiguous() || CALL.matcher(text).find()
                    ? new Unreadable(
                            StringUtils.capitalize(mistake.getMessage()).replaceFirst("(?<!\\?)$", "."))
                    : notANumber(text);
        }
    }

    private static Formula formula(String text) {
        // The point of 2,5.10^3 multiplies, and the comma of pow(10,3) parts two arguments.
        String spaced = text.replaceFirst("(,\\d++)\\.(?=10\\^)", "$1*")
                .replaceAll("((?:pow|min|max|hypot|atan2|mod)\\([^,()]++,)(?=[^,()]++\\))", "$1 ");
        return Formula.typed(NUMERAL.matcher(spaced).replaceAll(numeral -> plain(numeral.group())), List.of());
    }

    private static Optional<OtherReading> thousands(String text) {
        Matcher point = ONE_POINT.matcher(text);
        // The 1.500 of 1.500e3 is in standard form.
        if (!point.find() || text.substring(point.end()).matches("([eE]| ?[xX*] ?10).*")) {
            return Optional.empty();
        }
        boolean likely = point.group().endsWith("0");
        String question = whichIsMeant(point) + " Type the one that you mean.";
        return Optional.of(new OtherReading(formula(point.replaceAll("$1$2")).evaluate(Map.of()), likely, question));
    }

    private static String whichIsMeant(Matcher number) {
        String decimal = Numbers.format(Double.parseDouble(number.group(1) + "." + number.group(2)));
        // Typed again, 1.234 would be asked about again.
        String fraction = decimal.equals(number.group()) ? decimal + "0" : decimal;
        return "Does %s mean %s or %s?".formatted(number.group(), number.group(1) + number.group(2), fraction);
    }

    private String withoutUnit(String text) {
        String wanted = NormalizedText.of(unit).strip();
        for (int start = 1; start < text.length() && !wanted.isEmpty(); start++) {
            if (Units.same(text.substring(start), wanted) && startsUnit(text, start)) {
                return text.substring(0, start).strip();
            }
        }
        return text;
    }

    /** Not within a word or a number, or the s of 3 ms would pass for seconds; nor at a bracket that closes the number. */
    private static boolean startsUnit(String text, int start) {
        return !NO_START_OF_UNIT
                .matcher(text)
                .region(start, text.length())
                .useTransparentBounds(true)
                .lookingAt();
    }

    private Unreadable notANumber(String text) {
        Matcher words = WITH_WORDS.matcher(text);
        if (words.matches()) {
            String instead = unit.isEmpty() ? "only the number" : "the number in " + unit;
            return new Unreadable("Type %s; '%s' was not understood."
                    .formatted(instead, words.group("words").replaceAll("\\^\\((-?\\d)\\)", "^$1")));
        }
        return new Unreadable("Type a number" + (unit.isEmpty() ? "" : " in " + unit) + ", such as 2.5, -3 or 1/4.");
    }

    private static String plain(String numeral) {
        String digits = numeral.replaceAll("[ ']", "");
        if (COMMA_GROUPS.matcher(digits).matches()) {
            return digits.replace(",", "");
        }
        return (POINT_GROUPS.matcher(digits).matches() ? digits.replace(".", "") : digits).replace(',', '.');
    }
}
