package dev.pinion.lesson.markdown;

import dev.pinion.lesson.Prose;
import dev.pinion.source.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;

/** MyST's admonitions and figures, between backticks or colons. Its other directives are left to {@link ForeignSyntax}. */
final class MystDirectives {
    private static final Set<String> ADMONITIONS =
            Set.of("admonition attention caution danger error hint important note seealso tip warning".split(" "));
    private static final Pattern DIRECTIVE = Pattern.compile("\\{([a-z]++)}\\h*+(.*+)");
    /** Between two lines of hyphens, an option has no colon before it. */
    private static final Pattern OPTION = Pattern.compile(
            ":?(align|alt|class|figclass|figwidth|height|icon|label|name|open|scale|target|width):(?:\\h++(?:[>|]-?$)?(.*+))?");

    private MystDirectives() {}

    static boolean isKnown(String kind) {
        return ADMONITIONS.contains(kind) || kind.equals("figure");
    }

    /** The call-out that the fence stands for, with its content parsed. A figure is one of the kind "figure". */
    static Optional<Callout> open(FencedCodeBlock fence, Position position, StepTextWarnings warnings) {
        Matcher directive = DIRECTIVE.matcher(fence.getInfo());
        if (!directive.matches() || !isKnown(directive.group(1))) {
            return Optional.empty();
        }
        var callout = new Callout(directive.group(1), directive.group(2), false);
        callout.directive = true;
        var body = new LessonText(position.file(), fence.getLiteral());
        Node content = Markdown.parse(fence.getLiteral(), position);
        body.rowsWithSurplusCells(content)
                .forEach(row -> warnings.add(
                        new Position(position.file(), position.line() + row.line(), row.column()),
                        LessonText.SURPLUS_CELLS));
        int firstLine = fence.getSourceSpans().getFirst().getLineIndex() + 1;
        MarkdownTrees.all(content).forEach(node -> moveDown(node, firstLine));
        MarkdownTrees.children(content).forEach(callout::appendChild);
        MarkdownTrees.replace(fence, callout);
        return Optional.of(callout);
    }

    private static void moveDown(Node node, int lines) {
        node.setSourceSpans(node.getSourceSpans().stream()
                .map(span -> SourceSpan.of(
                        span.getLineIndex() + lines, span.getColumnIndex(), span.getInputIndex(), span.getLength()))
                .toList());
    }

    /** Typesets a directive's title, takes the options from its start, and makes a figure of one that is. */
    static void apply(Callout callout, Position position) {
        if (Markdown.parse(callout.argument, position).getFirstChild() instanceof Paragraph title) {
            MarkdownTrees.all(title).forEach(node -> node.setSourceSpans(List.of()));
            callout.retitle(MarkdownTrees.children(title));
        } else if (callout.kind.equals("seealso")) {
            callout.retitle(List.of(new Text("See also")));
        }
        Map<String, String> options = takeOptions(callout);
        callout.folded |= options.getOrDefault("class", "").matches(".*(dropdown|toggle).*");
        if (!callout.kind.equals("figure") || callout.argument.isEmpty()) {
            return;
        }
        String width = options.getOrDefault("width", "").replace("px", "");
        callout.insertBefore(html(
                "<figure><img src=\"%s\" alt=\"%s\" width=\"%s\"><figcaption>"
                        .formatted(
                                Prose.escape(callout.argument),
                                Prose.escape(options.getOrDefault("alt", "")),
                                Prose.escape(width)),
                callout));
        callout.title.unlink();
        MarkdownTrees.children(callout).forEach(callout::insertBefore);
        MarkdownTrees.replace(callout, html("</figcaption></figure>", callout));
    }

    private static HtmlBlock html(String literal, Node place) {
        var html = new HtmlBlock();
        html.setLiteral(literal);
        html.setSourceSpans(place.getSourceSpans());
        return html;
    }

    private static Map<String, String> takeOptions(Callout callout) {
        var options = new HashMap<String, String>();
        Node first = callout.title.getNext();
        // Markdown reads options between two lines of hyphens as a rule and a heading.
        if (first instanceof ThematicBreak && first.getNext() instanceof Heading block) {
            takeLines(block, options);
            if (block.getFirstChild() == null) {
                first.unlink();
                block.unlink();
            }
        } else if (first instanceof Paragraph && MarkdownTrees.plainText(first).startsWith(":")) {
            takeLines(first, options);
            if (first.getFirstChild() == null) {
                first.unlink();
            }
        }
        return options;
    }

    /** Stops at the first line that is neither an option nor, being indented, the rest of one. */
    private static void takeLines(Node block, Map<String, String> options) {
        String name = "";
        int margin = Integer.MAX_VALUE;
        for (List<Node> line : MarkdownTrees.lines(block)) {
            String text = MarkdownTrees.plainText(line);
            Matcher option = OPTION.matcher(text);
            int column = line.getFirst().getSourceSpans().stream()
                    .mapToInt(SourceSpan::getColumnIndex)
                    .findFirst()
                    .orElse(0);
            if (column > margin) {
                options.merge(name, text, (start, rest) -> (start + " " + rest).strip());
            } else if (option.matches()) {
                name = option.group(1);
                margin = column;
                options.put(name, option.group(2) == null ? "" : option.group(2));
            } else {
                return;
            }
            Optional.ofNullable(line.getLast().getNext()).ifPresent(Node::unlink);
            line.forEach(Node::unlink);
        }
    }
}
