package dev.pinion.lesson.markdown;

import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.Yaml;
import dev.pinion.source.YamlNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/** A lesson's lines, for finding where a piece of its Markdown was written. */
public final class LessonText {
    static final String SURPLUS_CELLS =
            "this row has more cells than the heading, so its end is left out; write \\| for a bar within a cell";

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}&&[^\\t]]");
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");

    /** A block's part of a line: without the marks of any list or quotation around it. */
    public record Line(Position position, String text) {}

    private final String file;
    private final String[] lines;

    public LessonText(String file, String text) {
        this.file = file;
        this.lines = text.split("\n", -1);
    }

    public Node parse() {
        return Markdown.parse(String.join("\n", lines), start());
    }

    public List<String> lines() {
        return Collections.unmodifiableList(Arrays.asList(lines));
    }

    /** Whether it has nothing but space, comments, horizontal rules and empty headings. */
    public boolean isEmpty() {
        return withoutComments(String.join("\n", lines)).matches("[-#\\p{Z}\\p{C}]*+");
    }

    /** A block's lines as they were written, less any HTML comments unless it is code. */
    public List<Line> linesOutsideComments(Node block) {
        List<SourceSpan> spans = block.getSourceSpans();
        String written = spans.stream()
                .map(span -> lines[span.getLineIndex()].substring(span.getColumnIndex()))
                .collect(Collectors.joining("\n"));
        boolean isCode = block instanceof FencedCodeBlock || block instanceof IndentedCodeBlock;
        String[] shown = (isCode ? written : withoutComments(written)).split("\n", -1);
        return IntStream.range(0, spans.size())
                .mapToObj(i -> new Line(position(spans.get(i)), shown[i]))
                .toList();
    }

    /** Keeps their line breaks. */
    private static String withoutComments(String text) {
        return COMMENT.matcher(text).replaceAll(comment -> comment.group().replaceAll("[^\\n]++", ""));
    }

    /** Such a character, as in text pasted from a terminal, can unmake a heading with nothing to see. */
    public void warnOfControlCharacter(Diagnostics diagnostics) {
        for (int i = 0; i < lines.length; i++) {
            Matcher control = CONTROL.matcher(lines[i]);
            if (control.find()) {
                diagnostics.warning(
                        new Position(file, i + 1, control.start() + 1),
                        "remove the invisible character U+%04X, here and wherever else it is"
                                .formatted(control.group().codePointAt(0)));
                return;
            }
        }
    }

    /** Markdown drops the cells that a row has beyond its heading's. */
    public void warnOfSurplusCells(Node document, Diagnostics diagnostics) {
        var warnings = new StepTextWarnings(diagnostics);
        rowsWithSurplusCells(document).forEach(row -> warnings.add(row, SURPLUS_CELLS));
    }

    List<Position> rowsWithSurplusCells(Node document) {
        return MarkdownTrees.all(document).stream()
                .filter(node -> node instanceof TableRow && hasSurplusCells(node))
                .map(this::position)
                .toList();
    }

    private boolean hasSurplusCells(Node row) {
        Position start = position(row);
        int columns = MarkdownTrees.children(row).size();
        String written = lines[start.line() - 1].substring(start.column() - 1);
        return TableMaths.cells(TableMaths.fitted(written, columns)) > columns;
    }

    static Position advance(Position from, String text) {
        int breaks = (int) text.chars().filter(character -> character == '\n').count();
        int column = breaks == 0 ? from.column() + text.length() : text.length() - text.lastIndexOf('\n');
        return new Position(from.file(), from.line() + breaks, column);
    }

    public Position start() {
        return Position.startOf(file);
    }

    public Position position(Node node) {
        Node located = node;
        while (located != null && located.getSourceSpans().isEmpty()) {
            located = located.getParent();
        }
        if (located == null) {
            return start();
        }
        return position(located.getSourceSpans().getFirst());
    }

    private Position position(SourceSpan span) {
        return new Position(file, span.getLineIndex() + 1, span.getColumnIndex() + 1);
    }

    /** Throws a {@link SourceException} unless the fence is closed and holds a YAML map */
    public YamlNode.Mapping yaml(FencedCodeBlock fence) {
        Position opening = position(fence);
        if (fence.getClosingFenceLength() == null) {
            throw new SourceException(opening, "this fence is never closed; end it with a line of ```");
        }
        // Indentation and quote marks were cut from each line; what is left shows how much.
        List<String> content = fence.getLiteral().lines().toList();
        int margin = IntStream.range(0, content.size())
                .filter(i -> !content.get(i).isBlank())
                .map(i -> Math.max(
                        0, lines[opening.line() + i].length() - content.get(i).length()))
                .findFirst()
                .orElseThrow(() -> new SourceException(opening, "this " + Markdown.language(fence) + " is empty"));
        return Yaml.parse(fence.getLiteral(), new Position(file, opening.line() + 1, margin + 1))
                .mapping();
    }
}
