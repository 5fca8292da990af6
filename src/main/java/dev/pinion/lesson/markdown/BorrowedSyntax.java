package dev.pinion.lesson.markdown;

import dev.pinion.lesson.Prose;
import dev.pinion.source.Position;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/**
 * Turns the commonest syntax of other tools into Pinion's own. It runs on a step's finished tree, so it can change no
 * step's id and add no question.
 */
final class BorrowedSyntax {
    private static final int MAX_NESTED_DIRECTIVES = 5;

    /** Obsidian's {@code ![[lever.png|300]]} and {@code [[page|words]]}. With spaces or brackets it is LiaScript's quiz. */
    private static final Pattern WIKI_LINK =
            Pattern.compile("!\\[\\[(?<image>[^\\[\\]|]+\\.(?i:png|jpe?g|gif|webp|avif|svg))(?:#[\\w-]++)? ?"
                    + "(?:\\|(?! ?\\d++(?:x\\d++)?])(?<alt>[^\\[\\]|]++))?"
                    + "(?:\\| ?(?<width>\\d++)(?:x\\d++)?)?]]"
                    + "|(?<!!)\\[\\[(?:[^\\[\\]|()\\s][^\\[\\]|()]*+)\\|(?<words>[^\\[\\]|()]++)(?<!\\s)]]");

    private static final Pattern HREF =
            Pattern.compile("(?i)(<a\\s(?:[^<>]*\\s)?)href ?= ?(\"[^\"<>]*+\"|'[^'<>]*+'|[^\"'“”<>\\s]++)");
    /** The web, a mailbox, a place in the step, or a page of this site. {@link MarkdownLinter} sees to other schemes. */
    private static final Pattern LEADS_SOMEWHERE = Pattern.compile("[^/?#:]{1,40}+:|//|#|/?lessons/|/?$");

    private static final String NO_LESSON = "this link leads to this site but to no lesson; give its whole web address";
    private static final String TO_A_FILE =
            "a link cannot lead to another file, so this is plain text; for a lesson, write /lessons/ and its id";

    private final StepTextWarnings warnings;
    private final Function<Node, Position> locate;

    BorrowedSyntax(StepTextWarnings warnings, Function<Node, Position> locate) {
        this.warnings = warnings;
        this.locate = locate;
    }

    void translate(Node tree) {
        openDirectives(tree, 0);
        for (Node node : MarkdownTrees.all(tree)) {
            switch (node) {
                case BlockQuote quote -> Callout.replaceIfAlert(quote);
                case Callout callout
                when callout.directive && MystDirectives.isKnown(callout.kind) ->
                    MystDirectives.apply(callout, locate.apply(callout));
                default -> {}
            }
        }
        for (Node node : MarkdownTrees.all(tree)) {
            switch (node) {
                case Text text -> wikiLinks(text);
                case Link link when !staysLink(link.getDestination(), link) -> unlink(link);
                case HtmlInline html -> html.setLiteral(withoutDeadLinks(html.getLiteral(), html));
                case HtmlBlock html -> html.setLiteral(withoutDeadLinks(html.getLiteral(), html));
                default -> {}
            }
            if (node instanceof Paragraph || node instanceof Heading || node instanceof TableCell) {
                MarkdownTrees.lines(node).forEach(BorrowedSyntax::keepMathsInLine);
            }
        }
    }

    private void openDirectives(Node tree, int depth) {
        for (Node node : MarkdownTrees.all(tree)) {
            if (node instanceof FencedCodeBlock fence
                    && fence.getClosingFenceLength() != null
                    && depth < MAX_NESTED_DIRECTIVES) {
                MystDirectives.open(fence, locate.apply(fence), warnings)
                        .ifPresent(callout -> openDirectives(callout, depth + 1));
            }
        }
    }

    /** kramdown writes all maths between two dollars. One that has no words beside it, only "." or "(1)", stands alone. */
    private static void keepMathsInLine(List<Node> line) {
        List<Node> nodes =
                line.stream().flatMap(node -> MarkdownTrees.all(node).stream()).toList();
        if (nodes.stream()
                .anyMatch(node ->
                        node instanceof Text text && text.getLiteral().chars().anyMatch(Character::isLetter))) {
            nodes.forEach(node -> {
                if (node instanceof Maths maths && maths.marks == Maths.Marks.TWO_DOLLARS) {
                    MarkdownTrees.replace(maths, new Maths(maths.tex, false));
                }
            });
        }
    }

    private void wikiLinks(Text text) {
        String written = text.getLiteral();
        Matcher link = WIKI_LINK.matcher(written);
        int done = 0;
        while (link.find()) {
            insertBefore(text, new Text(written.substring(done, link.start())));
            if (link.group("image") != null) {
                insertBefore(text, image(link));
            } else {
                insertBefore(text, new Text(link.group("words")));
                warnings.add(locate.apply(text), TO_A_FILE);
            }
            done = link.end();
        }
        text.setLiteral(written.substring(done));
    }

    private static Node image(Matcher link) {
        var html = new HtmlInline();
        html.setLiteral("<img src=\"%s\" alt=\"%s\" width=\"%s\">"
                .formatted(Prose.escape(link.group("image")), escaped(link, "alt"), escaped(link, "width")));
        return html;
    }

    private static String escaped(Matcher match, String group) {
        return match.group(group) == null ? "" : Prose.escape(match.group(group));
    }

    private static void insertBefore(Node place, Node added) {
        added.setSourceSpans(place.getSourceSpans());
        place.insertBefore(added);
    }

    private boolean staysLink(String address, Node link) {
        if (LEADS_SOMEWHERE.matcher(address).lookingAt()) {
            return true;
        }
        boolean onThisSite = address.startsWith("/");
        warnings.add(locate.apply(link), onThisSite ? NO_LESSON : TO_A_FILE);
        return onThisSite;
    }

    private static void unlink(Link link) {
        if (link.getFirstChild() == null) {
            insertBefore(link, new Text(link.getDestination()));
        }
        MarkdownTrees.children(link).forEach(link::insertBefore);
        link.unlink();
    }

    private String withoutDeadLinks(String html, Node node) {
        return html.startsWith("<!--")
                ? html
                : HREF.matcher(html)
                        .replaceAll(link -> staysLink(link.group(2).replaceAll("[\"']", ""), node) ? "$0" : "$1");
    }
}
