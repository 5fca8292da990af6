package dev.pinion.lesson.markdown;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Block;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockParserFactory;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;

/** Reads the containers of other Markdown dialects. It remembers which are open, so one serves one text. */
final class CalloutParsers implements BlockParserFactory {
    private static final int INDENT = 4;
    private static final Pattern COLONS =
            Pattern.compile(":{3,}+\\s*+(?:\\{\\s*+\\.?)?(?:callout-)?([A-Za-z][\\w-]*+)([^{}]*+})?(.*)");
    private static final Pattern DIRECTIVE = Pattern.compile(":++\\s*+\\{[a-z]");
    private static final Pattern CLOSING_COLONS = Pattern.compile(":{3,}+\\s*+");
    private static final Pattern ADMONITION =
            Pattern.compile("(!!!|\\?\\?\\?\\+?) ++([A-Za-z][\\w-]*+)(?: ++[\"“](.*)[\"”])?\\s*+");
    private static final Pattern TAB = Pattern.compile("=== ++[\"“](.+)[\"”]\\s*+");
    private static final Pattern MARKDOWN_IN_HTML = Pattern.compile("<\\w++(?=[^>]* markdown\\b)[^>]*+>\\s*+");

    private final Deque<Fenced> open = new ArrayDeque<>();

    @Override
    public BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
        if (state.getIndent() >= INDENT) {
            return BlockStart.none();
        }
        int end = state.getLine().getContent().length();
        Matcher line = rest(state, COLONS);
        if (line.matches()) {
            String title = line.group(3).replaceAll("^[\\s:\\[]++|(?<![\\s:\\]])[\\s:\\]]++$", "");
            var callout = new Callout(line.group(1), title, false);
            callout.directive = rest(state, DIRECTIVE).lookingAt();
            callout.attributes = Objects.requireNonNullElse(line.group(2), "");
            open.push(new Fenced(callout));
            return BlockStart.of(open.element()).atIndex(end);
        }
        if (line.usePattern(ADMONITION).matches()) {
            String title = Objects.requireNonNullElse(line.group(3), "");
            var callout = new Callout(line.group(2), title, line.group(1).equals("???"));
            return BlockStart.of(new Indented(callout)).atIndex(end);
        }
        if (line.usePattern(TAB).matches()) {
            return BlockStart.of(new Indented(new Callout("tab", line.group(1), false)))
                    .atIndex(end);
        }
        if (line.usePattern(MARKDOWN_IN_HTML).matches()) {
            return BlockStart.of(new LoneTag(line.group())).atIndex(end);
        }
        return BlockStart.none();
    }

    private static Matcher rest(ParserState state, Pattern pattern) {
        CharSequence line = state.getLine().getContent();
        return pattern.matcher(line).region(state.getNextNonSpaceIndex(), line.length());
    }

    private abstract static class Container extends AbstractBlockParser {
        private final Callout callout;

        Container(Callout callout) {
            this.callout = callout;
        }

        @Override
        public Block getBlock() {
            return callout;
        }

        @Override
        public boolean isContainer() {
            return true;
        }

        @Override
        public boolean canContain(Block child) {
            return true;
        }
    }

    /** Runs to a line of colons, which closes the innermost container whatever its length. */
    private final class Fenced extends Container {
        Fenced(Callout callout) {
            super(callout);
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            boolean inCode = state.getActiveBlockParser().getBlock() instanceof FencedCodeBlock;
            if (equals(open.peek()) && !inCode && rest(state, CLOSING_COLONS).matches()) {
                return BlockContinue.finished();
            }
            return BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void closeBlock() {
            open.remove(this);
        }
    }

    /** Runs for as long as its lines are indented. */
    private static final class Indented extends Container {
        Indented(Callout callout) {
            super(callout);
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            if (state.getIndent() >= INDENT) {
                return BlockContinue.atColumn(state.getColumn() + INDENT);
            }
            return state.isBlank() ? BlockContinue.atIndex(state.getNextNonSpaceIndex()) : BlockContinue.none();
        }
    }

    /** A tag marked {@code markdown="1"} stands alone, so that the lines after it are read as Markdown. */
    private static final class LoneTag extends AbstractBlockParser {
        private final HtmlBlock block = new HtmlBlock();

        LoneTag(String tag) {
            block.setLiteral(tag);
        }

        @Override
        public Block getBlock() {
            return block;
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            return BlockContinue.none();
        }
    }
}
