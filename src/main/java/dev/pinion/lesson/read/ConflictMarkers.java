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
import org.commonmark.node.Node;

/** Finds the lines that Git leaves in a file that it could not merge. A listing may show them. */
final class ConflictMarkers {
    private static final Pattern MARKER = Pattern.compile("(?:<{7}|>{7})(?:\\h.*+)?|\\|{7}\\h++[^|]++");
    private static final Pattern DIVIDER = Pattern.compile("={7}\\h*+");

    private ConflictMarkers() {}

    /** @param lines the whole file's, with its front matter */
    static void report(List<String> lines, Node document, String file, Diagnostics diagnostics) {
        var code = new BitSet();
        var underlinable = new BitSet();
        for (Node node : MarkdownTrees.all(document)) {
            if (isCode(node)) {
                node.getSourceSpans().forEach(span -> code.set(span.getLineIndex()));
            } else if (node instanceof Heading || node instanceof HtmlBlock) {
                node.getSourceSpans().forEach(span -> underlinable.set(span.getLineIndex()));
            }
        }
        for (int i = code.nextClearBit(0); i < lines.size(); i = code.nextClearBit(i + 1)) {
            String line = lines.get(i);
            if (MARKER.matcher(line).matches() || (DIVIDER.matcher(line).matches() && !underlinable.get(i))) {
                diagnostics.error(
                        new Position(file, i + 1, 1),
                        "this is a Git conflict marker; keep the text that you want, and remove the markers");
            }
        }
    }

    private static boolean isCode(Node node) {
        return switch (node) {
            case FencedCodeBlock fence ->
                fence.getClosingFenceLength() != null
                        && FenceKind.of(fence).isEmpty()
                        && !Markdown.language(fence).equals("math");
            case HtmlBlock html -> MarkdownTrees.isPreformatted(html);
            default -> false;
        };
    }
}
