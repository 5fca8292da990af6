package dev.pinion.lesson.markdown;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/** Reads display maths over several lines, which Markdown would otherwise split at a line such as {@code + b}. */
final class BlockMaths extends AbstractBlockParser {
    /** An unclosed formula ends here, so that it cannot swallow later steps, or show a question's answer. */
    private static final Pattern NEVER_MATHS = Pattern.compile("#{1,6} |```|~~~");

    private static final Pattern DOLLARS = Pattern.compile("\\$\\$");
    private static final Pattern ENVIRONMENT = Pattern.compile("\\\\begin\\{((?:align|alignat|equation|gather)\\*?)}");
    private static final Pattern OPEN_ABOVE = Pattern.compile("(?:[\\s:]\\$\\$?|^\\$|\\\\[(\\[])\\s*+\\z");
    private static final String ESCAPED_OPENER = "\\\\[";
    private static final int MAX_LINES_SEARCHED = 20;

    /** Holds the formula once it is read, or the bare text if it was never closed. */
    static final class Display extends CustomBlock {
        boolean closed;
    }

    private final Display block = new Display();
    private final StringBuilder tex = new StringBuilder();
    private final String opener;
    private final String closer;
    private @Nullable SourceLine textAfter;

    private BlockMaths(String opener, String closer) {
        this.opener = opener;
        this.closer = closer;
    }

    static BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
        int start = state.getNextNonSpaceIndex();
        String line = state.getLine().getContent().toString();
        boolean dollars = line.startsWith("$$", start);
        if (state.getIndent() >= 4 || !(dollars || line.startsWith("\\[", start))) {
            return BlockStart.none();
        }
        var parser = dollars ? new BlockMaths("$$", "$$") : new BlockMaths("\\[", "\\]");
        String rest = line.substring(start + 2);
        boolean opens = !rest.contains(parser.closer) && (rest.isBlank() || InlineMaths.looksLikeMaths(rest));
        if (!opens || (dollars && hasOpenDollars(matched.getParagraphLines()))) {
            return BlockStart.none();
        }
        return BlockStart.of(parser).atIndex(start + 2);
    }

    /** Jupyter and MyST take {@code \begin{align}} and its kind without any marks around them. */
    static BlockStart tryStartEnvironment(ParserState state, MatchedBlockParser matched) {
        CharSequence line = state.getLine().getContent();
        Matcher begin = ENVIRONMENT.matcher(line).region(state.getNextNonSpaceIndex(), line.length());
        List<SourceLine> above = matched.getParagraphLines().getLines();
        if (state.getIndent() >= 4
                || !begin.lookingAt()
                || (!above.isEmpty()
                        && OPEN_ABOVE.matcher(above.getLast().getContent()).find())) {
            return BlockStart.none();
        }
        return BlockStart.of(new BlockMaths(begin.group(), "\\end{" + begin.group(1) + "}"))
                .atIndex(begin.end());
    }

    /** See {@link EscapedMaths}. */
    static BlockStart tryStartEscaped(ParserState state, MatchedBlockParser matched) {
        CharSequence line = state.getLine().getContent();
        return state.getIndent() < 4 && line.toString().strip().equals(ESCAPED_OPENER)
                ? BlockStart.of(new BlockMaths(ESCAPED_OPENER, "\\\\]")).atIndex(line.length())
                : BlockStart.none();
    }

    /** Whether these dollars close a formula that began within the paragraph above. */
    private static boolean hasOpenDollars(SourceLines paragraph) {
        return paragraph.getLines().size() <= MAX_LINES_SEARCHED
                && DOLLARS.matcher(paragraph.getContent()).results().count() % 2 == 1;
    }

    @Override
    public Block getBlock() {
        return block;
    }

    @Override
    public BlockContinue tryContinue(ParserState state) {
        CharSequence line = state.getLine().getContent();
        boolean over = block.closed
                || NEVER_MATHS
                        .matcher(line)
                        .region(state.getNextNonSpaceIndex(), line.length())
                        .lookingAt();
        return over ? BlockContinue.none() : BlockContinue.atIndex(state.getIndex());
    }

    @Override
    public void addLine(SourceLine line) {
        String text = line.getContent().toString();
        int end = text.indexOf(closer);
        block.closed = end >= 0;
        tex.append(block.closed ? text.substring(0, end) : text).append('\n');
        if (block.closed && !text.substring(end + closer.length()).isBlank()) {
            textAfter = line.substring(end + closer.length(), text.length());
        }
    }

    @Override
    public void parseInlines(InlineParser inlines) {
        var paragraph = new Paragraph();
        String within = opener.equals(ESCAPED_OPENER) ? EscapedMaths.unescaped(tex.toString()) : tex.toString();
        String whole = opener.startsWith("\\begin") ? opener + within.stripTrailing() + " " + closer : within;
        paragraph.appendChild(block.closed ? new Maths(whole, true) : new Text(opener + tex));
        if (textAfter != null) {
            inlines.parse(SourceLines.of(textAfter), paragraph);
        }
        block.appendChild(paragraph);
    }
}
