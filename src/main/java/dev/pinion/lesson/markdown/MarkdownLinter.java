package dev.pinion.lesson.markdown;

import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Suggestions;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** Readies a Markdown tree for rendering, with a warning for whatever will not be shown as its author meant. */
public final class MarkdownLinter {
    private static final Pattern STRAY_FENCE =
            Pattern.compile("(?im)^\\h*+(?:`{3,}+|~{3,}+)\\h*+(scene|question)\\h*+$");
    private static final Pattern QUOTES_FOR_BACKTICKS = Pattern.compile("(?i)['‘’´]{3}\\h*+(scene|question)");

    private final ImageResolver imageResolver;
    private final PlaceholderCheck values;
    private final StepTextWarnings warnings;
    private final RawHtml rawHtml;

    public MarkdownLinter(ImageResolver imageResolver, PlaceholderCheck values, Diagnostics diagnostics) {
        this.imageResolver = imageResolver;
        this.values = values;
        this.warnings = new StepTextWarnings(diagnostics);
        this.rawHtml = new RawHtml(imageResolver, warnings, this::staysShown);
    }

    public void settle(Node tree, Function<Node, Position> locate) {
        for (Node node : MarkdownTrees.all(tree)) {
            switch (node) {
                case BlockQuote quote -> Callout.replaceIfAlert(quote);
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
                case HtmlBlock html -> {
                    warnOfStrayFence(
                            html.getLiteral(), locate.apply(html), "put a blank line between it and the HTML above");
                    html.setLiteral(rawHtml.settle(html.getLiteral(), locate.apply(html)));
                }
                case IndentedCodeBlock code ->
                    warnOfStrayFence(code.getLiteral(), locate.apply(code), "indent it less");
                case Text text
                when QUOTES_FOR_BACKTICKS.matcher(text.getLiteral()).matches() ->
                    warnings.add(
                            locate.apply(text),
                            "this is shown to students as text; a fence needs backticks (```), not quotes");
                case BlockMaths.Display maths
                when !maths.closed ->
                    warnings.add(locate.apply(maths), "this formula is never closed, so it is shown as text");
                default -> {}
            }
        }
    }

    private void settle(FencedCodeBlock fence, Position position) {
        String language = Markdown.language(fence);
        if (fence.getClosingFenceLength() == null) {
            warnings.add(position, "this fence is never closed, so all that follows it is shown as code");
        } else if (Objects.equals(fence.getOpeningFenceLength(), 3) && "`".equals(fence.getFenceCharacter())) {
            warnOfStrayFence("\n" + fence.getLiteral(), position, "close the fence above it");
        }
        if (language.equals("math")) {
            MarkdownTrees.replace(fence, Maths.displayed(fence.getLiteral()));
        } else if (!language.equals("scheme")) {
            Suggestions.nearest(language, List.of("scene", "question"))
                    .filter(meant -> !meant.equals(language))
                    .ifPresent(meant -> warnings.add(
                            position,
                            "a '%s' fence is shown to students as code; did you mean '%s'?"
                                    .formatted(language, meant)));
        }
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

    private void warnOfStrayFence(String text, Position start, String advice) {
        Matcher fence = STRAY_FENCE.matcher(text);
        if (fence.find()) {
            warnings.add(
                    LessonText.advance(start, text.substring(0, fence.start())),
                    "this %s is shown to students as text, answers and all; %s".formatted(fence.group(1), advice));
        }
    }
}
