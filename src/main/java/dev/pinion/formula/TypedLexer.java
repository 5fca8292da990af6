package dev.pinion.formula;

import dev.pinion.formula.Lexer.Kind;
import dev.pinion.formula.Lexer.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a student's formula into tokens. Every name in the result is a known one. */
final class TypedLexer {
    /** As many as fit in a formula with its signs written. It keeps the tree's depth within the stack. */
    private static final int MAX_OPERANDS = 500;

    static final String WORD = "[\\p{L}_][\\p{L}\\d_]*+";

    private static final Pattern ENDING = Pattern.compile("(?:;[; ]*+(?://.*+)?| // .*+|(?<=[\\p{L})])\\. *+)$");
    private static final Pattern EQUALS = Pattern.compile("(?<![<>!=])=(?!=)");

    private static final Pattern TOKEN = Pattern.compile("""
            # 1 1/2, but not the start of 1 1/2a or 1 1/2.5.
            (?<whole> \\d++ )\\ ++ (?<above> \\d++ ) [/⁄] (?<below> \\d++ ) (?![.^]|(?<=/\\d{1,9})[\\p{L}(])
            | (?<fraction> \\d++⁄\\d++ )
            | (?<number> (\\d+\\.?\\d*|\\.\\d+) ([eE][-+]?\\d+)? ((deg|pi|π)(?![\\p{L}\\d_]))? )
            # The x of 2.5x10^3, and then those of m x g and 3x4. The second of each pair is Cyrillic.
            | (?<timesTen> (?<=\\d\\ ?)[xхXХ](?=\\ ?10\\ ?(\\^|\\*\\*)) )
            | (?<times> (?<=[\\p{L}\\d)]\\ )[xхXХ](?=\\ +[\\p{L}\\d(√]) | (?<=\\d)[xхXХ](?=\\d) )
            | (?<word> (sin|cos|tan|ln|sqrt)(?=\\d++(\\.\\d|deg)) | WORD (\\.WORD)? )
            | (?<index> \\[\\d+] )
            | <= | >= | ===? | !==? | \\*\\* | && | (?<=\\ )\\|\\|(?=\\ ) | [^\\ ]
            """.replace("WORD", WORD), Pattern.COMMENTS | Pattern.DOTALL);

    private static final Set<String> DEGREES = Set.of("°", "deg", "degree", "degrees");
    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("**", "^"),
            Map.entry("⁄", "/"),
            Map.entry("===", "=="),
            Map.entry("!==", "!="),
            Map.entry("&&", "and"),
            Map.entry("||", "or"),
            Map.entry("[", "("),
            Map.entry("]", ")"),
            Map.entry("{", "("),
            Map.entry("}", ")"));

    private final Origin origin;
    private final KnownNames names;
    private final NormalizedText normalized;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();

    private TypedLexer(Origin origin, KnownNames names) {
        this.origin = origin;
        this.names = names;
        normalized = new NormalizedText(origin.text());
        text = normalized.text();
    }

    static List<Token> tokens(Origin origin, KnownNames names) {
        return new TypedLexer(origin, names).tokens();
    }

    private List<Token> tokens() {
        Matcher ending = ENDING.matcher(text);
        int end = ending.find() ? ending.start() : text.length();
        int start = Math.min(LeftSide.length(text, names), end);
        Matcher equals = EQUALS.matcher(text).region(start, end);
        if (equals.find()) {
            throw origin.error(
                    normalized.offsetOf(equals.start()),
                    "this is an equation; rearrange it, and type only what the answer is equal to");
        }
        Matcher match = TOKEN.matcher(text).region(start, end);
        while (match.find()) {
            read(match);
        }
        if (tokens.stream().filter(token -> token.kind() != Kind.SYMBOL).count() > MAX_OPERANDS) {
            throw origin.error(0, "a formula may have at most " + MAX_OPERANDS + " names and numbers");
        }
        add(Kind.END, "", end);
        return tokens;
    }

    private void read(Matcher match) {
        String found = match.group();
        int start = match.start();
        if (match.group("whole") != null) {
            mixedNumber(match);
        } else if (match.group("fraction") != null) {
            addAll(start, "(", found.replaceFirst("⁄.*", ""), "/", found.replaceFirst(".*⁄", ""), ")");
        } else if (match.group("number") != null) {
            number(found.replace("π", "pi"), start);
        } else if (match.group("timesTen") != null) {
            timesTen(start);
        } else if (match.group("times") != null) {
            boolean variable = names.has(found);
            add(variable ? Kind.NAME : Kind.SYMBOL, variable ? found : "*", start);
        } else if (DEGREES.contains(found) && !names.has(found) && lastMatches("[\\d.]+")) {
            Token number = tokens.removeLast();
            tokens.add(new Token(Kind.NUMBER, number.text() + "deg", number.offset()));
        } else if (match.group("word") != null && !Lexer.WORDS.contains(found)) {
            word(found, start);
        } else if (match.group("index") != null) {
            throw origin.error(normalized.offsetOf(start), "a formula has no lists; write * to multiply");
        } else if (found.equals("√")) {
            add(Kind.FUNCTION, "sqrt", start);
        } else if (isRaisedPoint(start)) {
            throw origin.ambiguity(
                    normalized.offsetOf(start), "this dot could be a decimal point or a multiplication; write . or *");
        } else {
            String symbol = SYMBOLS.getOrDefault(found, found);
            int offset = normalized.offsetOf(start);
            tokens.add(symbol.equals("|") ? new Token(Kind.SYMBOL, "|", offset) : Lexer.symbol(origin, symbol, offset));
        }
    }

    private void number(String number, int start) {
        if (number.endsWith("pi") && lastMatches("\\^")) {
            throw origin.ambiguity(
                    normalized.offsetOf(start),
                    "the power could be %1$s or %1$sπ; write ^%1$s*π or ^(%1$sπ)".formatted(number.replace("pi", "")));
        }
        add(Kind.NUMBER, number, start);
    }

    private void timesTen(int start) {
        if (tokens.size() > 1 && tokens.get(tokens.size() - 2).is("/")) {
            throw origin.ambiguity(
                    normalized.offsetOf(start),
                    "the power of ten could be above or below the line; add brackets to say which");
        }
        add(Kind.SYMBOL, "*", start);
    }

    /** British print has 9·81 for 9.81, and German print for 9 × 81. */
    private boolean isRaisedPoint(int start) {
        return origin.text().startsWith("·", normalized.offsetOf(start))
                && lastMatches("\\d+")
                && text.substring(start + 1).matches("(?!10\\^)\\d.*");
    }

    private void mixedNumber(Matcher match) {
        String above = match.group("above");
        String below = match.group("below");
        if (lastMatches("[/^]") || new BigInteger(above).compareTo(new BigInteger(below)) >= 0) {
            throw origin.ambiguity(
                    normalized.offsetOf(match.start("above")),
                    "write + or * between '%s' and '%s/%s'".formatted(match.group("whole"), above, below));
        }
        addAll(match.start(), "(", match.group("whole"), "+", above, "/", below, ")");
    }

    private void word(String word, int start) {
        try {
            int at = start;
            for (KnownNames.Piece piece : names.read(word, text.substring(start + word.length()))) {
                add(piece.kind(), piece.text(), at);
                at += piece.length();
            }
        } catch (Scope.NameException unreadable) {
            throw origin.error(normalized.offsetOf(start), String.valueOf(unreadable.getMessage()));
        }
    }

    private boolean lastMatches(String pattern) {
        return !tokens.isEmpty() && tokens.getLast().text().matches(pattern);
    }

    private void addAll(int start, String... numbersAndSymbols) {
        for (String each : numbersAndSymbols) {
            add(Character.isDigit(each.charAt(0)) ? Kind.NUMBER : Kind.SYMBOL, each, start);
        }
    }

    private void add(Kind kind, String token, int start) {
        tokens.add(new Token(kind, token, normalized.offsetOf(start)));
    }
}
