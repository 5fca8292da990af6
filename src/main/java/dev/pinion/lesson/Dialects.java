package dev.pinion.lesson;

import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Suggestions;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.jsoup.Jsoup;

/** Readies a Markdown tree for rendering, with a warning for whatever will not be shown as its author meant. */
final class Dialects {
    private static final Pattern STRAY_FENCE =
            Pattern.compile("(?im)^\\h*+(?:`{3,}+|~{3,}+)\\h*+(scene|question)\\h*+$");
    private static final Pattern HTML =
            Pattern.compile("(?is)<!--.*?(?:-->|\\z)|</?(?<tag>[a-z][\\w:-]*+)(?:[^<>]*+>)?");
    private static final Set<String> NOT_TEXT = Set.of("script", "style", "svg");
    private static final int MOST_WARNINGS = 100;

    private final Pictures pictures;
    private final Optional<Variant> given;
    private final Diagnostics diagnostics;
    private int warnings;

    Dialects(Pictures pictures, Optional<Variant> given, Diagnostics diagnostics) {
        this.pictures = pictures;
        this.given = given;
        this.diagnostics = diagnostics;
    }

    void settle(Node tree, Function<Node, Position> locate) {
        for (Node node : Trees.all(tree)) {
            switch (node) {
                case BlockQuote quote -> Callout.replaceIfAlert(quote);
                case FencedCodeBlock fence -> settle(fence, locate.apply(fence));
                case BraceTag tag -> settle(tag, locate.apply(tag));
                case Image image -> pictures.check(image.getDestination(), locate.apply(image));
                case HtmlInline html -> html.setLiteral(settleHtml(html.getLiteral(), locate.apply(html)));
                case HtmlBlock html -> {
                    warnOfStrayFence(
                            html.getLiteral(), locate.apply(html), "put a blank line between it and the HTML above");
                    html.setLiteral(settleHtml(html.getLiteral(), locate.apply(html)));
                }
                case IndentedCodeBlock code ->
                    warnOfStrayFence(code.getLiteral(), locate.apply(code), "indent it less");
                case BlockMaths.Display maths
                when !maths.closed -> warn(locate.apply(maths), "this formula is never closed, so it is shown as text");
                default -> {}
            }
        }
    }

    private void settle(FencedCodeBlock fence, Position position) {
        String language = Markdown.language(fence);
        if (fence.getClosingFenceLength() == null) {
            warn(position, "this fence is never closed, so all that follows it is shown as code");
        } else if (Objects.equals(fence.getOpeningFenceLength(), 3) && "`".equals(fence.getFenceCharacter())) {
            warnOfStrayFence("\n" + fence.getLiteral(), position, "close the fence above it");
        }
        if (language.equals("math")) {
            Trees.replace(fence, Maths.displayed(fence.getLiteral()));
        } else if (!language.equals("scheme")) {
            Suggestions.nearest(language, List.of("scene", "question"))
                    .filter(meant -> !meant.equals(language))
                    .ifPresent(meant -> warn(
                            position,
                            "a '%s' fence is shown to students as code; did you mean '%s'?"
                                    .formatted(language, meant)));
        }
    }

    private void settle(BraceTag tag, Position position) {
        switch (tag.kind) {
            case LIQUID -> warn(position, "Liquid tags are not understood, so this one is shown as text");
            case HUGO, HUGO_MARKDOWN ->
                warn(position, "Hugo shortcodes are not understood, so this one is shown as text");
            case KRAMDOWN -> {
                warn(position, "kramdown attributes are not understood, so these are left out");
                tag.unlink();
            }
            case VALUE -> {
                if (given.isPresent() && given.get().fill(tag.literal).equals(tag.literal)) {
                    String advice = Suggestions.advice(
                            tag.literal.replaceAll("[{}\\s]", ""),
                            new TreeSet<>(given.get().values().keySet()));
                    warn(
                            position,
                            tag.literal.replace('\n', ' ')
                                    + " is shown as typed, as it is no expression of this step's 'given'" + advice);
                }
            }
        }
    }

    private void warnOfStrayFence(String text, Position start, String advice) {
        Matcher fence = STRAY_FENCE.matcher(text);
        if (fence.find()) {
            warn(
                    advance(start, text.substring(0, fence.start())),
                    "this %s is shown to students as text, answers and all; %s".formatted(fence.group(1), advice));
        }
    }

    /** Escapes the tags that the sanitiser would drop, so that {@code List<Body>} keeps its text. */
    private String settleHtml(String html, Position start) {
        var settled = new StringBuilder();
        var unclosed = new HashSet<String>();
        Matcher tag = HTML.matcher(html);
        Position position = start;
        int located = 0;
        int copied = 0;
        while (tag.find(copied)) {
            position = advance(position, html.substring(located, tag.start()));
            located = tag.start();
            settled.append(html, copied, tag.start());
            copied = tag.end();
            String name = Objects.requireNonNullElse(tag.group("tag"), "").toLowerCase(Locale.ROOT);
            boolean opens = !tag.group().startsWith("</");
            if (opens && NOT_TEXT.contains(name) && !unclosed.contains(name)) {
                Matcher closing = Pattern.compile("(?i)</" + name + "\\s*>").matcher(html);
                if (closing.find(copied)) {
                    warn(position, "<%s> is not allowed in a lesson, so it is left out".formatted(name));
                    copied = closing.end();
                    continue;
                }
                unclosed.add(name);
            }
            settled.append(settleTag(tag.group(), name, opens, position));
        }
        return settled.append(html, copied, html.length()).toString();
    }

    private String settleTag(String tag, String name, boolean opens, Position position) {
        if (name.isEmpty() && !tag.endsWith("-->")) {
            warn(position, "this comment is never closed, so it hides all that follows it; end it with -->");
        }
        if (name.equals("img") && opens) {
            pictures.check(Jsoup.parseBodyFragment(tag).select("img").attr("src"), position);
        }
        if (name.isEmpty() || SafeHtml.understands(name)) {
            return tag;
        }
        if (opens) {
            warn(position, "<%s> is not allowed in a lesson, so it is shown as text".formatted(name));
        }
        return Prose.escape(tag);
    }

    private void warn(Position position, String message) {
        if (++warnings <= MOST_WARNINGS) {
            diagnostics.warning(
                    position, message + (warnings == MOST_WARNINGS ? "; later ones in this step are not listed" : ""));
        }
    }

    private static Position advance(Position from, String text) {
        int breaks = (int) text.chars().filter(character -> character == '\n').count();
        int column = breaks == 0 ? from.column() + text.length() : text.length() - text.lastIndexOf('\n');
        return new Position(from.file(), from.line() + breaks, column);
    }
}
