package dev.pinion.lesson.markdown;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** The Markdown dialect of lessons: text to a tree, and a tree to HTML that is not yet safe to show. */
public final class Markdown {
    /** Deeper quotes, lists and emphasis stay text, which keeps the recursive renderer within its stack. */
    private static final int MAX_DEPTH = 50;

    private static final List<Extension> EXTENSIONS = List.of(
            TablesExtension.create(),
            StrikethroughExtension.builder().requireTwoTildes(true).build(),
            TaskListItemsExtension.create(),
            FootnotesExtension.create(),
            AutolinkExtension.create());

    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .nodeRendererFactory(OwnNodes::new)
            .build();

    private Markdown() {}

    /** Throws a {@link SourceException} at {@code start}, if the text is past one of the parser's own limits */
    public static Node parse(String text, Position start) {
        return TableMaths.parse(
                text,
                lines -> parse(
                        parser().customBlockParserFactory(BlockMaths::tryStartEnvironment)
                                .customBlockParserFactory(BlockMaths::tryStartEscaped)
                                .customInlineContentParserFactory(new EscapedMaths()),
                        lines,
                        start));
    }

    /** Without what is borrowed from other tools. See {@link ProseWriter#identity}. */
    static Node parseOwnSyntax(String text, Position start) {
        return parse(parser(), text, start);
    }

    private static Node parse(Parser.Builder parser, String text, Position start) {
        try {
            return parser.build().parse(text);
        } catch (IllegalArgumentException tooManyCells) {
            throw new SourceException(start, "a table may have at most a million cells");
        }
    }

    private static Parser.Builder parser() {
        return Parser.builder()
                .extensions(EXTENSIONS)
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .maxOpenBlockParsers(MAX_DEPTH)
                .maxInlineNesting(MAX_DEPTH)
                .customBlockParserFactory(BlockMaths::tryStart)
                .customBlockParserFactory(new CalloutParsers())
                .customInlineContentParserFactory(new InlineMaths())
                .customInlineContentParserFactory(new BraceTag.Finder());
    }

    static String html(Node tree, HtmlSizeLimit sizeLimit) {
        var html = new StringBuilder();
        RENDERER.render(tree, sizeLimit.metering(html));
        return html.toString();
    }

    /** The first word after a fence's backticks, in lower case. */
    public static String language(FencedCodeBlock fence) {
        return fence.getInfo().split("[\\s\\h]", 2)[0].toLowerCase(Locale.ROOT);
    }

    private record OwnNodes(HtmlNodeRendererContext context) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Maths.class, BraceTag.class, Callout.class, Callout.Title.class, BlockMaths.Display.class);
        }

        @Override
        public void render(Node node) {
            switch (node) {
                case Maths maths -> element("span", maths.classes(), maths.tex);
                case BraceTag tag -> context.getWriter().text(tag.literal);
                case Callout callout -> callout(callout);
                case Callout.Title title -> title(title);
                default -> MarkdownTrees.children(node).forEach(context::render);
            }
        }

        private void callout(Callout callout) {
            HtmlWriter html = context.getWriter();
            String box = callout.folded ? "details" : "div";
            html.line();
            html.tag(box, Map.of("class", "callout callout-" + callout.kind));
            MarkdownTrees.children(callout).forEach(context::render);
            html.tag("/" + box);
            html.line();
        }

        private void title(Callout.Title title) {
            String name = title.getParent() instanceof Callout callout && callout.folded ? "summary" : "p";
            context.getWriter().tag(name, Map.of("class", "callout-title"));
            MarkdownTrees.children(title).forEach(context::render);
            context.getWriter().tag("/" + name);
        }

        private void element(String name, String classes, String text) {
            HtmlWriter html = context.getWriter();
            html.tag(name, Map.of("class", classes));
            html.text(text);
            html.tag("/" + name);
        }
    }
}
