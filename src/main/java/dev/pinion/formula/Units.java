package dev.pinion.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether two texts name one unit, as {@code m/s}, {@code ms^-1} and {@code metres per second} do. It converts nothing. */
final class Units {
    private record Factor(String symbol, int power) {}

    /** A symbol, and then its names. Each may take a plural s. */
    private static final String KNOWN = """
            m metre meter; cm centimetre centimeter; mm millimetre millimeter; km kilometre kilometer; px pixel
            s second sec; ms millisecond; min minute min; h hour hr; Hz hertz; kg kilogram kilogramme kilo kg; g gram gramme
            N newton; kN kilonewton; J joule; kJ kilojoule; W watt; kW kilowatt; Pa pascal; K kelvin; V volt; A amp ampere
            rad radian rad; ° degree deg; rev revolution rev; rpm; % percent
            """;

    private static final Set<String> SYMBOLS = new HashSet<>();
    private static final Map<String, String> NAMES = new HashMap<>();
    private static final Map<String, Integer> POWERS = Map.of("squared", 2, "cubed", 3);
    private static final Map<String, Integer> POWERS_BEFORE = Map.of("square", 2, "cubic", 3);
    private static final int MAX_SYMBOLS_JOINED = 3;

    private static final Pattern PART = Pattern.compile(
            "(?<word>[\\p{L}°%]++)(?: ?(?:\\^|\\*\\*)?(?:\\((?<raised>-?\\d)\\)|(?<! )(?<power>-?\\d)))?|(?<per>/)|[ *.()\\[\\]-]");

    static {
        for (String entry : KNOWN.strip().split("; |\n", -1)) {
            List<String> words = List.of(entry.split(" "));
            SYMBOLS.add(words.getFirst());
            // Nobody means a megametre by M, and a phone may have typed the capital.
            NAMES.put(words.getFirst().toLowerCase(Locale.ROOT), words.getFirst());
            words.stream()
                    .skip(1)
                    .forEach(name -> Stream.of(name, name + "s").forEach(form -> NAMES.put(form, words.getFirst())));
        }
    }

    private Units() {}

    /** Both must be {@link NormalizedText}. */
    static boolean same(String typed, String unit) {
        return typed.replace(" ", "").equals(unit.replace(" ", ""))
                || readings(typed).stream().anyMatch(readings(unit)::contains);
    }

    /** Its factors in order, with {@code ms} as a millisecond, and again with it as a metre and a second. */
    private static List<List<Factor>> readings(String text) {
        return Stream.of(factors(text, false), factors(text, true))
                .filter(factors -> !factors.isEmpty())
                .toList();
    }

    private static List<Factor> factors(String text, boolean split) {
        var factors = new ArrayList<Factor>();
        Matcher part = PART.matcher(text.replaceAll("(?i)per cent", "%")
                .replace('{', '(')
                .replace('}', ')')
                .replaceFirst("^1/", "/"));
        int sign = 1;
        int before = 1;
        while (part.regionStart() < part.regionEnd()) {
            if (!part.lookingAt()) {
                return List.of();
            }
            String word = part.group("word");
            String small = word == null ? "" : word.toLowerCase(Locale.ROOT);
            if (part.group("per") != null || small.equals("per")) {
                sign = -1;
            } else if (POWERS.containsKey(small) && !factors.isEmpty()) {
                Factor last = factors.removeLast();
                add(factors, last.symbol(), last.power() * POWERS.getOrDefault(small, 1));
            } else if (POWERS_BEFORE.containsKey(small)) {
                before = POWERS_BEFORE.getOrDefault(small, 1);
            } else if (word != null) {
                List<String> symbols = symbols(word, split);
                for (String symbol : symbols) {
                    add(factors, symbol, sign * (symbol.equals(symbols.getLast()) ? before * power(part) : 1));
                }
                before = 1;
            }
            part.region(part.end(), part.regionEnd());
        }
        return factors;
    }

    private static int power(Matcher part) {
        String power = part.group("raised") != null ? part.group("raised") : part.group("power");
        return power == null ? 1 : Integer.parseInt(power);
    }

    /** m/s/s is m/s². */
    private static void add(List<Factor> factors, String symbol, int power) {
        boolean repeated = !factors.isEmpty() && factors.getLast().symbol().equals(symbol);
        factors.add(new Factor(symbol, power + (repeated ? factors.removeLast().power() : 0)));
    }

    private static List<String> symbols(String word, boolean split) {
        List<String> joined = split ? split(word.replaceFirst("^Kg", "kg"), MAX_SYMBOLS_JOINED) : List.of();
        return joined.size() > 1 && Set.copyOf(joined).size() == joined.size()
                ? joined
                : List.of(NAMES.getOrDefault(word.toLowerCase(Locale.ROOT), word));
    }

    /** Into two or more symbols if it can be, taking the longest first. Empty if it is not made of symbols. */
    private static List<String> split(String word, int most) {
        for (int end = word.length() - 1; end > 0 && most > 1; end--) {
            List<String> rest =
                    SYMBOLS.contains(word.substring(0, end)) ? split(word.substring(end), most - 1) : List.of();
            if (!rest.isEmpty()) {
                return Stream.concat(Stream.of(word.substring(0, end)), rest.stream())
                        .toList();
            }
        }
        return SYMBOLS.contains(word) ? List.of(word) : List.of();
    }
}
