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
import java.util.stream.Stream;

/** Splits a student's formula into tokens. Every name in the result is a known one. */
final class TypedLexer {
    /** As many as fit in a formula with its signs written. It keeps the tree's depth within the stack. */
    private static final int MAX_OPERANDS = 500;

    private static final String WORD = "[\\p{L}_][\\p{L}\\d_]*+";

    /** As in {@code y =}, {@code New vx =}, {@code f(x) =}, {@code const y =} or a spreadsheet's bare {@code =}. */
    private static final Pattern LEFT_SIDE = Pattern.compile(
            " *+(?:return\\b|(?:(?:const|let|var) ++)?(?<words>(?:W(?:\\.W)?'*+ *+)*+)(?:\\([\\p{L}\\d_, ]*+\\) *+)?:?=(?![=<>]))"
                    .replace("W", WORD));

    private static final Pattern ENDING = Pattern.compile("(?:;[; ]*+(?://.*+)?|(?<=[\\p{L})])\\. *+)$");

    private static final Pattern TOKEN = Pattern.compile("""
            (?<whole> \\d++ )\\ ++ (?<above> \\d++ ) [/⁄] (?<below> \\d++ ) (?![.^]|(?<=/\\d{1,9})[\\p{L}(])
            | (?<fraction> \\d++⁄\\d++ )
            | (?<number> (\\d+\\.?\\d*|\\.\\d+) ([eE][-+]?\\d+)? ((deg|pi|π)(?![\\p{L}\\d_]))? )
            | (?<timesTen> (?<=\\d\\ ?)[xX](?=\\ ?10\\ ?(\\^|\\*\\*)) )
            | (?<times> (?<=[\\p{L}\\d)]\\ )[xX](?=\\ [\\p{L}\\d(√]) | (?<=\\d)[xX](?=\\d) )
            | (?<word> WORD (\\.WORD)? )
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
        Matcher match = TOKEN.matcher(text).region(Math.min(afterLeftSide(), end), end);
        while (match.find()) {
            read(match);
        }
        if (tokens.stream().filter(token -> token.kind() != Kind.SYMBOL).count() > MAX_OPERANDS) {
            throw origin.error(0, "a formula may have at most " + MAX_OPERANDS + " names and numbers");
        }
        add(Kind.END, "", end);
        return tokens;
    }

    /** The left side must only name the result. One such as {@code m g h =} would have to be solved for. */
    private int afterLeftSide() {
        Matcher left = LEFT_SIDE.matcher(text);
        if (!left.lookingAt()) {
            return 0;
        }
        String[] words = left.group("words") == null
                ? new String[0]
                : left.group("words").split("[' ]+");
        boolean product = words.length > 1 && Stream.of(words).allMatch(names::has);
        return product || (words.length == 1 && !words[0].isEmpty() && names.isExpression(words[0])) ? 0 : left.end();
    }

    private void read(Matcher match) {
        String found = match.group();
        int start = match.start();
        if (match.group("whole") != null) {
            mixedNumber(match);
        } else if (match.group("fraction") != null) {
            addAll(start, "(", found.replaceFirst("⁄.*", ""), "/", found.replaceFirst(".*⁄", ""), ")");
        } else if (match.group("number") != null) {
            add(Kind.NUMBER, found.replace("π", "pi"), start);
        } else if (match.group("timesTen") != null || match.group("times") != null) {
            boolean variable = match.group("times") != null && names.has(found);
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
        } else if (found.equals("=")) {
            throw origin.error(
                    normalized.offsetOf(start),
                    "this is an equation; rearrange it, and type only what the answer is equal to");
        } else {
            String symbol = SYMBOLS.getOrDefault(found, found);
            int offset = normalized.offsetOf(start);
            tokens.add(symbol.equals("|") ? new Token(Kind.SYMBOL, "|", offset) : Lexer.symbol(origin, symbol, offset));
        }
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
        boolean multiplied = !tokens.isEmpty()
                && (lastMatches("\\)")
                        || Set.of(Kind.NUMBER, Kind.NAME)
                                .contains(tokens.getLast().kind()));
        try {
            int at = start;
            for (KnownNames.Piece piece : names.read(word, text.substring(start + word.length()), multiplied)) {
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
