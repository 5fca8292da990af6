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
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;

/** MyST's admonitions and figures, between backticks or colons. Its other directives are left to {@link ForeignSyntax}. */
final class MystDirectives {
    private static final Set<String> ADMONITIONS =
            Set.of("admonition attention caution danger error hint important note seealso tip warning".split(" "));
    private static final Pattern DIRECTIVE = Pattern.compile("\\{([a-z]++)}\\h*+(.*+)");
    private static final Pattern OPTION = Pattern.compile(":([a-z-]++):(?:\\h++(.*+))?");
    private static final Pattern YAML_OPTIONS = Pattern.compile("\\A---\\n((?:[a-z-]++:.*+\\n)++)---(?=\\n)");

    private MystDirectives() {}

    /** The call-out that the fence stands for, with its content parsed. A figure is one of the kind "figure". */
    static Optional<Callout> open(FencedCodeBlock fence, Position position) {
        Matcher directive = DIRECTIVE.matcher(fence.getInfo());
        if (!directive.matches()
                || !(ADMONITIONS.contains(directive.group(1))
                        || directive.group(1).equals("figure"))) {
            return Optional.empty();
        }
        var callout = new Callout(directive.group(1), directive.group(2), false);
        if (Markdown.parse(callout.argument, position).getFirstChild() instanceof Paragraph title) {
            MarkdownTrees.all(title).forEach(node -> node.setSourceSpans(List.of()));
            callout.retitle(MarkdownTrees.children(title));
        }
        String body = YAML_OPTIONS
                .matcher(fence.getLiteral())
                .replaceFirst(options ->
                        Matcher.quoteReplacement("\n" + options.group(1).replaceAll("(?m)^(?=.)", ":")));
        Node content = Markdown.parse(body, position);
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

    /** Takes the lines of options from the start of a call-out, and makes a figure of one that is. */
    static void applyOptions(Callout callout) {
        Map<String, String> options = takeOptions(callout);
        callout.folded |= options.getOrDefault("class", "").contains("dropdown");
        if (!callout.kind.equals("figure") || !callout.argument.contains(".")) {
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
        if (!(callout.title.getNext() instanceof Paragraph first)) {
            return options;
        }
        for (List<Node> line : MarkdownTrees.lines(first)) {
            Matcher option = OPTION.matcher(MarkdownTrees.plainText(line));
            if (!option.matches()) {
                return options;
            }
            options.put(option.group(1), option.group(2) == null ? "" : option.group(2));
            Optional.ofNullable(line.getLast().getNext()).ifPresent(Node::unlink);
            line.forEach(Node::unlink);
        }
        first.unlink();
        return options;
    }
}
