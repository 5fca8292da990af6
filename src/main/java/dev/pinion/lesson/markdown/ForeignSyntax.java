package dev.pinion.lesson.markdown;

import dev.pinion.source.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** Warns of text that looks like another tool's syntax. The student sees it as it was written. */
final class ForeignSyntax {
    private record Sign(Pattern pattern, String message) {}

    /** Stand for what cannot be syntax, such as a formula, and for code. */
    private static final String OTHER = "\uFFFC";

    private static final String CODE = "`";

    private static final Pattern ANIMATION = Pattern.compile("(?:--)?(\\{\\{\\d++(?:-\\d++)?}})(?:--)?");
    private static final Pattern HIDDEN_BY_OTHERS = Pattern.compile(
            "collapse=.?true|hidden|when-|solution|answer|dropdown|toggle|^(?:notes|instructor|teacher)$");
    private static final Pattern NOT_PROSE = Pattern.compile("(?i)<(?:!--|pre|code|script|style|math)");
    private static final Pattern DRAWN_BY_OTHERS =
            Pattern.compile("\\{(?!\\.).*+|ad-.++|mermaid|plantuml|tikz|dataview(?:js)?|desmos-graph|graphviz|h5p");

    private static final List<Sign> SIGNS = List.of(
            sign("a wiki link or a quiz", "(?<!\\w)\\[\\[[^\\[\\]]++]]"),
            sign("a MyST or reStructuredText role", "\\{[a-z][\\w:-]*+}`|(?<!\\S):[a-z]++:`"),
            sign(
                    "a directive",
                    "^\\.\\. (?:[\\w-]++::|_\\S)|^\\([\\w:-]++\\)=$|^(?::::|!!! |\\?\\?\\?\\+? |///)|^:[a-z-]++: "),
            sign(
                    "an include",
                    "\\[!(?i:code|include|video)|^--8<--|^<<< |^import .* from [\"']|^@\\[\\w++]|\\{![^{}]++}"),
            sign("a call-out", "^\\[!\\p{L}++]"),
            sign("front matter", "^;;;$|^\\{? ?\"title\" ?: ?\""),
            sign("a block's id or a field", " \\^[a-z\\d][a-z\\d-]{3,}+$|^\\w++:: "),
            sign("an equation's label", OTHER + " \\(eq[-:_][\\w:-]++\\)$"),
            sign("an image with a size", "!\\[[^\\[\\]]*+]\\([^ ()]++ =\\d"),
            sign("a spoiler", "(?<!\\S)\\|\\|[^|\\s][^|]++(?<!\\s)\\|\\|(?![|\\w])|^! \\p{L}"),
            sign("a table of contents", "^\\[\\[?_?(?i:toc)_?]]?$"),
            sign("a list of attributes", "\\{(?:[.#][A-Za-z]|:[.#:a-z]|[a-z-]{2,}+=[^\\s=}])[^{}]*+}"),
            sign(
                    "a citation or a cross-reference",
                    "\\[-?@\\w|(?<!\\S)@(?:fig|tbl|sec|eq)[-:]\\w|\\^\\[\\p{L}[^\\[\\]]++]"),
            sign("a comment", "(?<!\\S)%%|^% \\p{Lu}|\\{/\\*|^\\{/.*/}$|\\{# "),
            sign(
                    "a mark of emphasis",
                    "(?<![=\\w])==[^=\\s][^=]*+(?<!\\s)==|(?<![+\\w])\\+\\+[a-z][a-z+-]*\\+\\+|\\w~\\w{1,5}~(?!~)|\\w\\^\\w{1,5}\\^(?!\\w)"),
            sign("a definition", "^: \\S|^\\*\\[[^]]++]: "),
            sign("an emoji's code", "(?<!\\S):[a-z][a-z_]{2,}+:(?!\\S)"),
            sign("an embedded player", "!\\?" + OTHER),
            new Sign(
                    Pattern.compile(
                            "\\\\(?:[a-zA-Z]{2,}+\\*?[{_^]|(?:alpha|theta|omega|Delta|pi|cdot|times|item|newpage)\\b)|\\$ [^$=]*+=[^$]*+(?<= )\\$(?! ?\\d)"),
                    "this TeX is shown as text; put maths between $ signs, with no space just inside them"));

    private final StepTextWarnings warnings;
    private final Function<Node, Position> locate;

    ForeignSyntax(StepTextWarnings warnings, Function<Node, Position> locate) {
        this.warnings = warnings;
        this.locate = locate;
    }

    private static Sign sign(String what, String pattern) {
        return new Sign(
                Pattern.compile(pattern),
                "this looks like " + what
                        + " for another tool, and is shown as text; put it in backticks if that is meant");
    }

    void warnOf(Node tree) {
        for (Node node : MarkdownTrees.all(tree)) {
            if (node instanceof HtmlBlock html) {
                warnOfText(html);
            } else if (!holdsLines(node)) {
                doubtOn(node).ifPresent(doubt -> warnings.add(locate.apply(node), doubt));
            } else if (!(node.getParent() instanceof BlockMaths.Display maths) || maths.closed) {
                // The text of a formula that is never closed has a warning already.
                MarkdownTrees.lines(node).forEach(this::warnOf);
            }
        }
    }

    private static boolean holdsLines(Node node) {
        return node instanceof Paragraph
                || node instanceof Heading
                || node instanceof TableCell
                || node instanceof Callout.Title;
    }

    private static Optional<String> doubtOn(Node node) {
        if (node instanceof FencedCodeBlock fence && Markdown.language(fence).matches("scene|question")) {
            return Optional.of("within a directive this is shown as code, answers and all; move it out");
        } else if (QuizSigns.isQuiz(node)) {
            return Optional.of(QuizSigns.WARNING);
        } else if (node instanceof Callout callout) {
            return doubtOnContainer(callout);
        } else if (node instanceof FencedCodeBlock fence
                && Markdown.language(fence).equals("given")) {
            return Optional.of(
                    "this is shown as code; 'given' is a key of the step's scene, or else of one of its questions");
        }
        return node instanceof FencedCodeBlock fence
                        && DRAWN_BY_OTHERS.matcher(Markdown.language(fence)).matches()
                ? Optional.of("Pinion does not understand '%s', so this is shown as code"
                        .formatted(Markdown.language(fence).replaceAll("[{},]", "")))
                : Optional.empty();
    }

    private static Optional<String> doubtOnContainer(Callout callout) {
        if (!callout.folded && Stream.of(callout.kind, callout.attributes).anyMatch(HIDDEN_BY_OTHERS.asPredicate())) {
            return Optional.of("another tool would hide this, but students see it at once; ::: solution starts folded");
        } else if (callout.directive && !MystDirectives.isKnown(callout.kind)) {
            return Optional.of(
                    "Pinion does not understand '%s', so this is shown as a call-out".formatted(callout.kind));
        }
        return Optional.of("a call-out's attributes are left out; write its title after its kind")
                .filter(message -> callout.attributes.contains("title="));
    }

    /** Markdown leaves the text within a block of HTML alone, and so does {@link BorrowedSyntax}. */
    private void warnOfText(HtmlBlock html) {
        Position position = locate.apply(html);
        if (NOT_PROSE.matcher(html.getLiteral()).find()) {
            return;
        }
        for (String line : html.getLiteral().split("\n", -1)) {
            String text = line.replaceAll("<[^<>]*+>", "").strip();
            if (QuizSigns.inText(text)) {
                warnings.add(position, QuizSigns.WARNING);
            } else if (text.contains("![[") || text.contains("\\\\(")) {
                warnings.add(position, "within HTML this is shown as text; leave an empty line after the opening tag");
            }
            position = LessonText.advance(position, "\n");
        }
    }

    private void warnOf(List<Node> line) {
        Position position = locate.apply(line.getFirst());
        if (keepAnimationAsText(line)) {
            warnings.add(position, "this looks like LiaScript's animation, and is shown as text");
            return;
        }
        String text = line.stream()
                .flatMap(node -> MarkdownTrees.all(node).stream())
                .map(ForeignSyntax::shown)
                .collect(Collectors.joining())
                .strip();
        Stream.concat(
                        Stream.of(QuizSigns.WARNING).filter(warning -> QuizSigns.inText(text)),
                        SIGNS.stream()
                                .filter(sign -> sign.pattern.matcher(text).find())
                                .map(Sign::message))
                .findFirst()
                .ifPresent(message -> warnings.add(position, message));
    }

    private static String shown(Node node) {
        return switch (node) {
            case Text text -> text.getLiteral();
            case Code code -> CODE;
            default -> node.getFirstChild() == null || node instanceof Link ? OTHER : "";
        };
    }

    /** Pinion would show {{2}} as 2. Nobody writes that for a value, least of all on a line of its own. */
    private static boolean keepAnimationAsText(List<Node> line) {
        Matcher mark = ANIMATION.matcher(MarkdownTrees.plainText(line));
        if (!mark.matches()) {
            return false;
        }
        line.stream()
                .filter(BraceTag.class::isInstance)
                .forEach(tag -> MarkdownTrees.replace(tag, new Code(mark.group(1))));
        return true;
    }
}
