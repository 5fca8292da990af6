package dev.pinion.formula;

import dev.pinion.formula.Lexer.Kind;
import dev.pinion.source.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that a student's formula may use, and the ways in which a word such as {@code mgh} splits into them. */
final class KnownNames {
    /** One name or number within a word, which is {@code length} characters as typed. */
    record Piece(Kind kind, String text, int length) {}

    private static final int MAX_SPLIT_LENGTH = 100;
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern NUMBERED = Pattern.compile("(.*\\D)(\\d+)");
    /** Functions that only students may write. {@link TypedParser} makes a power of pow. */
    private static final Map<String, String> OTHER_NAMES =
            Map.of("arcsin", "asin", "arccos", "acos", "arctan", "atan", "pow", "pow");
    /** Functions that are one letter away from a different one, which must not be suggested. */
    private static final Map<String, String> WRITTEN_OUT = Map.of(
            "cot", "1/tan(x)",
            "sec", "1/cos(x)",
            "cosec", "1/sin(x)",
            "csc", "1/sin(x)",
            "sinh", "(e^x - e^-x)/2",
            "cosh", "(e^x + e^-x)/2",
            "tanh", "(e^x - e^-x)/(e^x + e^-x)");

    private static final Map<String, Piece> BUILT_IN = builtIn();

    private final Collection<String> variables;
    /** By each way of writing them. */
    private final Map<String, Piece> spellings = new LinkedHashMap<>();

    KnownNames(Collection<String> variables) {
        this.variables = variables;
        variables.forEach(name -> spell(NormalizedText.of(name), name));
        variables.forEach(name -> asPrinted(NormalizedText.of(name)).forEach(spelling -> spell(spelling, name)));
    }

    private void spell(String spelling, String name) {
        if (variables.contains(spelling) || !BUILT_IN.containsKey(spelling)) {
            spellings.putIfAbsent(spelling, new Piece(Kind.NAME, name, spelling.length()));
        }
    }

    /** A lesson prints {@code wA} as ω with a subscript, and {@code theta} as θ. */
    private static Stream<String> asPrinted(String name) {
        String joined = name.replace("_", "");
        Stream<String> heads = Stream.of(joined, joined.replaceFirst("^w(?![a-z])", "ω"));
        Stream<String> greek = Greek.LETTERS.entrySet().stream()
                .flatMap(letter -> Stream.of(
                        joined.replaceFirst("^" + letter.getKey(), letter.getValue()),
                        joined.replaceFirst("^" + letter.getValue(), letter.getKey()),
                        joined.replaceFirst("^" + letter.getKey() + "(?=.)", "$0_")));
        return Stream.concat(heads, greek)
                .flatMap(spelling -> Stream.of(spelling, spelling.replaceFirst("^.(?=[^_])", "$0_")))
                .filter(spelling -> !spelling.isEmpty())
                .distinct();
    }

    private static Map<String, Piece> builtIn() {
        var pieces = new HashMap<String, Piece>();
        Builtins.FUNCTIONS.forEach(name -> pieces.put(name, new Piece(Kind.FUNCTION, name, name.length())));
        OTHER_NAMES.forEach((name, meant) -> pieces.put(name, new Piece(Kind.FUNCTION, meant, name.length())));
        Stream.of("pi", "π").forEach(name -> pieces.put(name, new Piece(Kind.NAME, "pi", name.length())));
        return Map.copyOf(pieces);
    }

    boolean has(String word) {
        return spellings.containsKey(word);
    }

    Stream<String> atEitherEndOf(String word) {
        return spellings.keySet().stream().filter(name -> word.startsWith(name) || word.endsWith(name));
    }

    /** Whether the word is two or more names, or a function, and so no name for a formula's result. */
    boolean isExpression(String word) {
        return !has(word)
                && splits(word, "", false).stream()
                        .anyMatch(split -> split.size() > 1 || split.getFirst().kind() == Kind.FUNCTION);
    }

    /**
     * @param following the text after the word
     * @throws Scope.NameException unless there is exactly one way to read it
     */
    List<Piece> read(String word, String following) {
        boolean called = following.stripLeading().startsWith("(");
        Piece builtIn = BUILT_IN.get(word);
        if (has("a") && !has(word) && word.matches("a(sin|cos|tan)")) {
            throw new Scope.NameException(
                    "'a%1$s' could be a product or the inverse; write a*%1$s or arc%1$s".formatted(word.substring(1)));
        }
        if (builtIn != null && (builtIn.kind() == Kind.NAME || called)) {
            return List.of(builtIn);
        }
        Piece variable = spellings.get(word);
        if (variable != null && !(called && builtIn != null)) {
            return List.of(variable);
        }
        if (Builtins.CONSTANTS.containsKey(word)) {
            return List.of(new Piece(Kind.NAME, word, word.length()));
        }
        if (word.regionMatches(true, 0, "Math.", 0, 5)) {
            return List.of(javaScript(word));
        }
        List<List<Piece>> splits = splits(word, following, false);
        if (splits.isEmpty()) {
            splits = splits(word, following, true);
        }
        if (splits.size() > 1) {
            throw new Scope.NameException("'%s' could mean %s or %s; write * for each multiplication"
                    .formatted(word, written(splits.getFirst()), written(splits.getLast())));
        }
        return splits.stream().findFirst().orElseThrow(() -> new Scope.NameException(unknown(word, called)));
    }

    private static Piece javaScript(String word) {
        String name = word.substring("Math.".length()).toLowerCase(Locale.ROOT);
        return switch (name) {
            case "e" -> new Piece(Kind.EULER, "e", word.length());
            case "log" -> new Piece(Kind.FUNCTION, "ln", word.length());
            case "round" -> new Piece(Kind.FUNCTION, TypedParser.ROUND_HALF_UP, word.length());
            default ->
                Optional.ofNullable(BUILT_IN.get(name))
                        .map(piece -> new Piece(piece.kind(), piece.text(), word.length()))
                        .orElseThrow(() -> new Scope.NameException("'" + word + "' cannot be used in a formula"));
        };
    }

    /** At most two, which is enough to know that the word is ambiguous. */
    private List<List<Piece>> splits(String word, String following, boolean anyCase) {
        if (word.length() > MAX_SPLIT_LENGTH) {
            return List.of();
        }
        List<List<List<Piece>>> from = new ArrayList<>(Collections.nCopies(word.length() + 1, List.of(List.of())));
        for (int start = word.length() - 1; start >= 0; start--) {
            int at = start;
            from.set(
                    start,
                    piecesAt(word, start, following, anyCase)
                            .flatMap(first -> from.get(at + length(first)).stream()
                                    .map(rest -> Stream.concat(first.stream(), rest.stream())
                                            .toList()))
                            .distinct()
                            .limit(2)
                            .toList());
        }
        return from.getFirst();
    }

    /** Each is one piece, or a function with the digits that follow it, as in {@code sin2x}. */
    private Stream<List<Piece>> piecesAt(String word, int start, String following, boolean anyCase) {
        Stream<Piece> names = Stream.concat(
                        spellings.entrySet().stream().filter(name -> word.startsWith(name.getKey(), start)),
                        BUILT_IN.entrySet().stream()
                                .filter(name -> word.regionMatches(
                                        anyCase,
                                        start,
                                        name.getKey(),
                                        0,
                                        name.getKey().length()))
                                .sorted(Map.Entry.comparingByKey()))
                .map(Map.Entry::getValue);
        return Stream.concat(names, euler(word, start, following)).map(piece -> {
            Matcher digits = DIGITS.matcher(word).region(start + piece.length(), word.length());
            return piece.kind() == Kind.FUNCTION && digits.lookingAt()
                    ? List.of(
                            piece,
                            new Piece(
                                    Kind.NUMBER, digits.group(), digits.group().length()))
                    : List.of(piece);
        });
    }

    /** Within a word, or beside a variable E, it must have a power. Otherwise a slip of the finger would read as 2.718. */
    private Stream<Piece> euler(String word, int start, String following) {
        boolean meant = following.matches(" *+(\\^|\\*\\*).*") || (start == 0 && !has("E"));
        return meant && !has("e") && word.substring(start).equals("e")
                ? Stream.of(new Piece(Kind.EULER, "e", 1))
                : Stream.empty();
    }

    private static int length(List<Piece> pieces) {
        return pieces.stream().mapToInt(Piece::length).sum();
    }

    private static String written(List<Piece> pieces) {
        return pieces.stream()
                .map(piece -> piece.text() + (piece.kind() == Kind.FUNCTION ? "(…)" : ""))
                .collect(Collectors.joining("*"));
    }

    private String unknown(String word, boolean called) {
        Matcher numbered = NUMBERED.matcher(word);
        if (numbered.matches() && has(numbered.group(1))) {
            return "'%1$s%2$s' could mean %1$s^%2$s or %1$s*%2$s; write one of those"
                    .formatted(numbered.group(1), numbered.group(2));
        }
        if (word.equalsIgnoreCase("log")) {
            return "'log' could have base e or base 10; write ln(x), or ln(x)/ln(10)";
        }
        if (WRITTEN_OUT.containsKey(word)) {
            return "there is no '%1$s' here; for %1$s(x), write %2$s".formatted(word, WRITTEN_OUT.get(word));
        }
        if (word.contains(".") && has(word.substring(0, word.indexOf('.')))) {
            return "unknown name '" + word + "'; write * to multiply";
        }
        String small = word.toLowerCase(Locale.ROOT);
        if (isExpression(small)) {
            return "unknown name '" + word + "'; did you mean '" + small + "'?";
        }
        if (!called) {
            return "unknown name '" + word + "'" + Suggestions.advice(word, variables);
        }
        // In vzcos(a) the mistake is vz.
        String factor = word.replaceFirst("(?<=..)(sin|cos|tan|sqrt)$", "");
        Set<String> functions = factor.equals(word) ? Builtins.FUNCTIONS : Set.of();
        return Suggestions.nearest(factor, functions)
                .filter(function -> factor.length() > 2)
                .map(function -> "unknown function '" + word + "'; did you mean '" + function + "'?")
                .orElseGet(() -> "unknown name '" + factor + "'" + Suggestions.advice(factor, variables));
    }
}
