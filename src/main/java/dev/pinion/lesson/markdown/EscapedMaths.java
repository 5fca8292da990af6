package dev.pinion.lesson.markdown;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;

/** Finds {@code \\(x\\)} and {@code \\[x\\]}, written for tools whose Markdown takes one backslash before TeX sees it. */
final class EscapedMaths implements InlineContentParserFactory {
    /** Each stands for its second half. Two backslashes before no command are TeX's own line break, and stay. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\{4}|\\\\{2}(?=[{},;!|%]|[a-zA-Z]{2})|\\\\[_*]");

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('\\');
    }

    @Override
    public InlineContentParser create() {
        return state -> read(state.scanner())
                .map(maths -> ParsedInline.of(maths, state.scanner().position()))
                .orElse(ParsedInline.none());
    }

    private static Optional<Maths> read(Scanner scanner) {
        if (scanner.next("\\\\(")) {
            return InlineMaths.upTo(scanner, "\\\\)", "\\\\(").flatMap(tex -> maths(tex, false));
        }
        if (scanner.next("\\\\[")) {
            return InlineMaths.upTo(scanner, "\\\\]", "\\\\[").flatMap(tex -> maths(tex, true));
        }
        return Optional.empty();
    }

    private static Optional<Maths> maths(String written, boolean display) {
        return Optional.of(new Maths(unescaped(written), display, Maths.Marks.ESCAPED))
                .filter(maths -> !maths.tex.isEmpty());
    }

    static String unescaped(String written) {
        return ESCAPE.matcher(written)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group().substring(escape.group().length() / 2)));
    }
}
