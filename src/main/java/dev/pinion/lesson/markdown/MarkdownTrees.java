package dev.pinion.lesson.markdown;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** Walks Markdown trees. The lists are copies, so a caller may change the tree as it goes. */
public final class MarkdownTrees {
    private MarkdownTrees() {}

    public static List<Node> children(Node parent) {
        var children = new ArrayList<Node>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    /** The node and everything in it, in reading order. */
    public static List<Node> all(Node root) {
        var all = new ArrayList<Node>();
        var waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            all.add(node);
            children(node).reversed().forEach(waiting::push);
        }
        return all;
    }

    /** A block's inline children, line by line, without the breaks between them. No line is empty. */
    static List<List<Node>> lines(Node block) {
        var lines = new ArrayList<List<Node>>(List.of(new ArrayList<>()));
        for (Node node : children(block)) {
            if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                lines.add(new ArrayList<>());
            } else {
                lines.getLast().add(node);
            }
        }
        lines.removeIf(List::isEmpty);
        return lines;
    }

    /** Whether the block shows code, as a fence does. */
    public static boolean isPreformatted(HtmlBlock html) {
        return html.getLiteral().stripLeading().regionMatches(true, 0, "<pre", 0, 4);
    }

    public static boolean isDisplayMaths(Node node) {
        return node instanceof BlockMaths.Display;
    }

    public static void replace(Node old, Node replacement) {
        replacement.setSourceSpans(old.getSourceSpans());
        old.insertAfter(replacement);
        old.unlink();
    }

    /** The words of a heading, without their formatting. */
    public static String plainText(Node root) {
        return plainText(List.of(root));
    }

    static String plainText(List<Node> nodes) {
        var words = new StringBuilder();
        for (Node node : nodes.stream().flatMap(root -> all(root).stream()).toList()) {
            words.append(
                    switch (node) {
                        case Text text -> text.getLiteral();
                        case Code code -> code.getLiteral();
                        // Step ids that are stored were made with a break at each of these marks.
                        case Maths maths when maths.marks == Maths.Marks.ESCAPED -> " " + maths.tex + " ";
                        case Maths maths -> maths.tex;
                        case BraceTag tag when tag.kind != BraceTag.Kind.KRAMDOWN -> tag.literal;
                        default -> node instanceof SoftLineBreak ? " " : "";
                    });
        }
        return words.toString().replaceAll("[\\s\\h]+", " ").strip();
    }
}
