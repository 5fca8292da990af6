package dev.pinion.lesson.markdown;

import dev.pinion.lesson.Prose;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.Document;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/** Turns the Markdown of one step, and of its goals and questions, into {@link Prose}. */
public final class ProseWriter {
    /** Stands where a scene or question was. Markdown replaces this character, so no author can write it. */
    private static final String BREAK = "\0";

    private final ImageResolver imageResolver;
    private final HtmlSizeLimit sizeLimit;
    private final MarkdownLinter linter;

    public ProseWriter(
            ImageResolver imageResolver, HtmlSizeLimit sizeLimit, PlaceholderCheck values, Diagnostics diagnostics) {
        this.imageResolver = imageResolver;
        this.sizeLimit = sizeLimit;
        this.linter = new MarkdownLinter(imageResolver, values, diagnostics);
    }

    /** The prose around the breaks between these runs of nodes. They are rendered as one, to share their footnotes. */
    public List<Prose> runs(List<List<Node>> runs, List<Node> footnotes, LessonText text) {
        var step = new Document();
        for (List<Node> run : runs) {
            var gap = new HtmlBlock();
            gap.setLiteral(BREAK);
            step.appendChild(gap);
            run.forEach(step::appendChild);
        }
        linter.settle(step, text::position);
        footnotes.forEach(step::appendChild);
        return Stream.of(Markdown.html(step, sizeLimit).split(BREAK, -1))
                .skip(1)
                .map(html -> SafeHtml.clean(html, imageResolver))
                .toList();
    }

    /** What the address of each of the lesson's own images begins with. */
    public String imageBaseUrl() {
        return imageResolver.baseUrl();
    }

    public Prose heading(Node heading, LessonText text) {
        linter.settle(heading, text::position);
        return contentOf(heading, sizeLimit);
    }

    public Prose paragraphs(YamlNode node) {
        return SafeHtml.clean(Markdown.html(parse(node.text(), node.position()), sizeLimit), imageResolver);
    }

    public Prose inline(YamlNode node) {
        return inline(node.text(), node.position());
    }

    /** As {@link #paragraphs}, but a single paragraph loses its {@code <p>}. */
    public Prose inline(String markdown, Position position) {
        return contentOf(onlyParagraph(parse(guarded(markdown), position)), sizeLimit);
    }

    /**
     * As {@link #inline}, but with other tools' syntax left alone. Stored answers name an option by a hash of this, so it
     * must stay the same however much more Markdown comes to be understood.
     */
    public Prose identity(YamlNode node) {
        Node tree = Markdown.parseOwnSyntax(guarded(node.text()), node.position());
        new MarkdownLinter(imageResolver, PlaceholderCheck.NONE, new Diagnostics())
                .settleOwnSyntax(tree, inner -> node.position());
        return contentOf(onlyParagraph(tree), new HtmlSizeLimit(node.position()));
    }

    /** An option such as "4." or "> 0" is an answer, not the start of a list or a quotation. */
    private static String guarded(String markdown) {
        return markdown.strip().contains("\n")
                ? markdown
                : markdown.strip().replaceFirst("^(\\d+(?=[.)])|(?=>|[-+#](?: |$)))", "$1\\\\");
    }

    private static Node onlyParagraph(Node tree) {
        return tree.getFirstChild() instanceof Paragraph only && only.getNext() == null ? only : tree;
    }

    private Node parse(String markdown, Position position) {
        sizeLimit.spend(markdown.length());
        Node tree = Markdown.parse(markdown, position);
        linter.settle(tree, node -> position);
        return tree;
    }

    private Prose contentOf(Node parent, HtmlSizeLimit limit) {
        var content = new Document();
        MarkdownTrees.children(parent).forEach(content::appendChild);
        return SafeHtml.clean(Markdown.html(content, limit), imageResolver);
    }
}
