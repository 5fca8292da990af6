package dev.pinion.lesson.markdown;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;

/**
 * Finds maths within a paragraph, before Markdown takes its backslashes and underscores. Each search gives up at the
 * next opening mark, so a text full of unclosed marks is still read in linear time.
 */
final class InlineMaths implements InlineContentParserFactory {
    private static final Pattern MATHS_SIGN = Pattern.compile("\\\\[a-zA-Z]|[=^+<>]|(?<!\\\\)_");

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$', '\\');
    }

    @Override
    public InlineContentParser create() {
        return state -> {
            Scanner scanner = state.scanner();
            return read(scanner)
                    .map(maths -> ParsedInline.of(maths, scanner.position()))
                    .orElse(ParsedInline.none());
        };
    }

    /** Tells {@code \[x = 1\]} from escaped square brackets such as {@code \[1\]} and {@code \[link\]}. */
    static boolean looksLikeMaths(String text) {
        return MATHS_SIGN.matcher(text).find();
    }

    /** The formula that starts at the scanner, which is left after it. */
    static Optional<Maths> read(Scanner scanner) {
        return delimited(scanner).filter(maths -> !maths.tex.isEmpty());
    }

    private static Optional<Maths> delimited(Scanner scanner) {
        boolean startsLine = isLineEdge(scanner.peekPreviousCodePoint());
        if (scanner.next("$$")) {
            return upTo(scanner, "$$", "`").map(tex -> new Maths(tex, true, Maths.Marks.TWO_DOLLARS));
        }
        if (scanner.next("$`")) {
            return upTo(scanner, "`$", "`").map(tex -> new Maths(tex, false));
        }
        if (scanner.next("$")) {
            return upTo(scanner, "$", "`")
                    .filter(tex -> !isMoney(tex, scanner.peek()))
                    .map(tex -> new Maths(tex, false));
        }
        if (scanner.next("\\(")) {
            return upTo(scanner, "\\)", "\\(").map(tex -> new Maths(tex, false));
        }
        if (scanner.next("\\[")) {
            return upTo(scanner, "\\]", "\\[")
                    .filter(tex -> looksLikeMaths(tex) || (startsLine && isLineEdge(scanner.peek())))
                    .map(tex -> new Maths(tex, true));
        }
        return Optional.empty();
    }

    /** Pandoc's rule: maths hugs both of its dollar signs, and no digit follows the second. */
    private static boolean isMoney(String between, char next) {
        return between.length() != between.strip().length() || Character.isDigit(next);
    }

    private static boolean isLineEdge(int character) {
        return character == '\n' || character == Scanner.END;
    }

    static Optional<String> upTo(Scanner scanner, String closer, String giveUpAt) {
        var tex = new StringBuilder();
        while (!scanner.next(closer)) {
            if (!scanner.hasNext() || scanner.next(giveUpAt)) {
                return Optional.empty();
            }
            if (scanner.next('\\')) {
                tex.append('\\');
            }
            tex.append(scanner.peek());
            scanner.next();
        }
        return Optional.of(tex.toString());
    }
}
