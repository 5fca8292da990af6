package dev.pinion.lesson.markdown;

import java.util.Optional;
import java.util.Set;
import org.commonmark.node.CustomNode;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;

/** Text in braces that Markdown must not touch: {@code {{ a * b * c }}}, or a tag meant for another tool. */
final class BraceTag extends CustomNode {
    private static final int MAX_LENGTH = 2000;

    enum Kind {
        HUGO("{{<", ">}}"),
        HUGO_MARKDOWN("{{%", "%}}"),
        VALUE("{{", "}}"),
        LIQUID("{%", "%}"),
        KRAMDOWN("{: ", "}");

        private final String opener;
        private final String closer;

        Kind(String opener, String closer) {
            this.opener = opener;
            this.closer = closer;
        }
    }

    final Kind kind;
    final String literal;

    private BraceTag(Kind kind, String literal) {
        this.kind = kind;
        this.literal = literal;
    }

    static final class Finder implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('{');
        }

        @Override
        public InlineContentParser create() {
            return state -> read(state.scanner())
                    .map(tag -> ParsedInline.of(tag, state.scanner().position()))
                    .orElse(ParsedInline.none());
        }
    }

    /** The tag that starts at the scanner, which is left after it. */
    static Optional<BraceTag> read(Scanner scanner) {
        for (Kind kind : Kind.values()) {
            if (scanner.next(kind.opener)) {
                return readRest(kind, scanner);
            }
        }
        return Optional.empty();
    }

    private static Optional<BraceTag> readRest(Kind kind, Scanner scanner) {
        var literal = new StringBuilder(kind.opener);
        while (!scanner.next(kind.closer)) {
            if (!scanner.hasNext() || scanner.peek() == '{' || literal.length() > MAX_LENGTH) {
                return Optional.empty();
            }
            literal.append(scanner.peek());
            scanner.next();
        }
        return Optional.of(new BraceTag(kind, literal + kind.closer));
    }
}
