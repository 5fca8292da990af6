package dev.pinion.lesson.markdown;

import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.util.Optional;
import java.util.function.Function;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** Readies a Markdown tree for rendering, with a warning for whatever will not be shown as its author meant. */
public final class MarkdownLinter {
    private final ImageResolver imageResolver;
    private final PlaceholderCheck values;
    private final StepTextWarnings warnings;
    private final RawHtml rawHtml;
    private final Diagnostics diagnostics;

    public MarkdownLinter(ImageResolver imageResolver, PlaceholderCheck values, Diagnostics diagnostics) {
        this.imageResolver = imageResolver;
        this.values = values;
        this.diagnostics = diagnostics;
        this.warnings = new StepTextWarnings(diagnostics);
        this.rawHtml = new RawHtml(imageResolver, warnings, this::staysShown, this::noteTex);
    }

    public void settle(Node tree, Function<Node, Position> locate) {
        new BorrowedSyntax(warnings, locate).translate(tree);
        new ForeignSyntax(warnings, locate).warnOf(tree);
        settleOwnSyntax(tree, locate);
    }

    void settleOwnSyntax(Node tree, Function<Node, Position> locate) {
        for (Node node : MarkdownTrees.all(tree)) {
            switch (node) {
                case BlockQuote quote -> Callout.replaceIfAlert(quote);
                case Maths maths -> noteTex(maths.tex, locate.apply(maths));
                case FencedCodeBlock fence -> settle(fence, locate.apply(fence));
                case BraceTag tag -> {
                    if (!staysShown(tag, locate.apply(tag))) {
                        tag.unlink();
                    }
                }
                case Image image -> imageResolver.check(image.getDestination(), locate.apply(image));
                case Link link
                when !SafeHtml.mayLinkTo(link.getDestination()) ->
                    warnings.add(
                            locate.apply(link), "a link may lead only to a web or mail address, so this is plain text");
                case HtmlInline html -> html.setLiteral(rawHtml.settle(html.getLiteral(), locate.apply(html)));
                case HtmlBlock html -> html.setLiteral(rawHtml.settle(html.getLiteral(), locate.apply(html)));
                case BlockMaths.Display maths
                when !maths.closed ->
                    warnings.add(locate.apply(maths), "this formula is never closed, so it is shown as text");
                default -> {}
            }
        }
    }

    private void settle(FencedCodeBlock fence, Position position) {
        if (fence.getClosingFenceLength() == null) {
            warnings.add(position, "this fence is never closed, so all that follows it is shown as code");
        }
        if (Markdown.language(fence).equals("math")) {
            noteTex(fence.getLiteral().strip(), position);
            MarkdownTrees.replace(fence, Maths.displayed(fence.getLiteral()));
        }
    }

    private void noteTex(String tex, Position position) {
        diagnostics.noteTex(position, values.fill(tex));
    }

    /** Warns if the tag does nothing here. */
    private boolean staysShown(BraceTag tag, Position position) {
        Optional<String> doubt = switch (tag.kind) {
            case LIQUID -> Optional.of("Liquid tags are not understood, so this one is shown as text");
            case HUGO, HUGO_MARKDOWN -> Optional.of("Hugo shortcodes are not understood, so this one is shown as text");
            case KRAMDOWN -> Optional.of("kramdown attributes are not understood, so these are left out");
            case VALUE -> values.objection(tag.literal);
        };
        doubt.ifPresent(message -> warnings.add(position, message));
        return tag.kind != BraceTag.Kind.KRAMDOWN;
    }
}
