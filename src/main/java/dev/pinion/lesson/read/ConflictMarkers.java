package dev.pinion.lesson.read;

import dev.pinion.lesson.markdown.Markdown;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;

/** Finds the lines that Git leaves in a file that it could not merge. A listing may show them. */
final class ConflictMarkers {
    /** Seven characters, or more with a label: a conflict within a conflict has nine, and a project may set its own. */
    private static final Pattern MARKER =
            Pattern.compile("<{7}|>{7}|(?:<{7,}+|>{7,9}+)\\h++[^<>].*+(?<![<>]{2})|\\|{7,9}+\\h++[^|]++");

    private static final String DIVIDER = "=======";

    private ConflictMarkers() {}

    /** @param lines the whole file's, with its front matter */
    static void report(List<String> lines, Node document, String file, Diagnostics diagnostics) {
        var code = new BitSet();
        var underlinable = new BitSet();
        for (Node node : MarkdownTrees.all(document)) {
            if (isCode(node)) {
                node.getSourceSpans().forEach(span -> code.set(span.getLineIndex()));
            } else if (node instanceof Heading || node instanceof HtmlBlock || MarkdownTrees.isDisplayMaths(node)) {
                node.getSourceSpans().forEach(span -> underlinable.set(span.getLineIndex()));
            }
        }
        for (int i = code.nextClearBit(0); i < lines.size(); i = code.nextClearBit(i + 1)) {
            String line = lines.get(i).strip();
            var position = new Position(file, i + 1, 1);
            boolean divides = line.equals(DIVIDER) && !underlinable.get(i);
            if (divides && isBlank(lines, i - 1) && isBlank(lines, i + 1)) {
                diagnostics.warning(position, "this looks like a Git conflict marker; for a rule, write ---");
            } else if (divides || MARKER.matcher(line).matches()) {
                diagnostics.error(
                        position, "this is a Git conflict marker; keep the text that you want, and remove the markers");
            }
        }
    }

    private static boolean isBlank(List<String> lines, int index) {
        return index >= 0 && index < lines.size() && lines.get(index).isBlank();
    }

    private static boolean isCode(Node node) {
        return switch (node) {
            case FencedCodeBlock fence ->
                fence.getClosingFenceLength() != null
                        && FenceKind.of(fence).isEmpty()
                        && !Markdown.language(fence).equals("math");
            case HtmlBlock html -> MarkdownTrees.isPreformatted(html);
            default -> node instanceof IndentedCodeBlock;
        };
    }
}
