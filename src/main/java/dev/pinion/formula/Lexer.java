package dev.pinion.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a formula into tokens. Symbols pasted from a textbook, such as − × π ², mean what they show. */
final class Lexer {
    enum Kind {
        NUMBER,
        NAME,
        SYMBOL,
        /** Only in a student's formula, where a name before a bracket is a factor. */
        FUNCTION,
        /** Only in a student's formula: the number e. */
        EULER,
        END
    }

    record Token(Kind kind, String text, int offset) {
        boolean is(String symbol) {
            return kind == Kind.SYMBOL && text.equals(symbol);
        }
    }

    private static final Pattern TOKEN = Pattern.compile("""
            (?<number> (\\d+\\.?\\d*|\\.\\d+) ([eE][-+]?\\d+)? ((deg|pi|π)(?![\\p{L}\\d_])|°)? )
            | (?<name> [\\p{L}_][\\p{L}\\d_]* (\\.[\\p{L}_][\\p{L}\\d_]*)? )
            | (?<space> [\\s\\p{Z}]+ )
            | <= | >= | == | != | \\*\\* | && | \\|\\| | .
            """, Pattern.COMMENTS | Pattern.DOTALL);

    static final Set<String> WORDS = Set.of("and", "or", "not");
    private static final Set<String> BRACKETS = Set.of("(", ")", ",");
    private static final Map<String, String> TYPESET =
            Map.of("−", "-", "–", "-", "×", "*", "·", "*", "⋅", "*", "÷", "/", "≤", "<=", "≥", ">=", "≠", "!=");
    private static final Map<String, String> SUPERSCRIPTS = Map.of("²", "2", "³", "3");
    private static final Map<String, String> FROM_OTHER_LANGUAGES = Map.of(
            "**", "write ^ for a power",
            "&&", "write 'and'",
            "||", "write 'or'",
            "!", "write 'not'",
            "=", "write == to compare, or leave out the left side of an equation",
            "%", "write mod(a, b) for a remainder",
            "[", "use round brackets",
            "√", "write sqrt(x)");

    private Lexer() {}

    static List<Token> tokens(Origin origin) {
        List<Token> tokens = new ArrayList<>();
        Matcher match = TOKEN.matcher(origin.text());
        while (match.find()) {
            String text = match.group();
            int offset = match.start();
            if (match.group("number") != null) {
                tokens.add(new Token(Kind.NUMBER, text.replace("°", "deg").replace("π", "pi"), offset));
            } else if (match.group("name") != null) {
                tokens.add(new Token(
                        WORDS.contains(text) ? Kind.SYMBOL : Kind.NAME, text.equals("π") ? "pi" : text, offset));
            } else if (SUPERSCRIPTS.containsKey(text)) {
                tokens.add(new Token(Kind.SYMBOL, "^", offset));
                tokens.add(new Token(Kind.NUMBER, SUPERSCRIPTS.get(text), offset));
            } else if (match.group("space") == null) {
                tokens.add(symbol(origin, text, offset));
            }
        }
        tokens.add(new Token(Kind.END, "", origin.text().length()));
        return tokens;
    }

    static Token symbol(Origin origin, String text, int offset) {
        String symbol = TYPESET.getOrDefault(text, text);
        if (BRACKETS.contains(symbol)
                || WORDS.contains(symbol)
                || Operator.of(symbol).isPresent()) {
            return new Token(Kind.SYMBOL, symbol, offset);
        }
        String advice = FROM_OTHER_LANGUAGES.get(text);
        throw origin.error(
                offset, "'" + text + "' cannot be used in a formula" + (advice == null ? "" : "; " + advice));
    }
}
