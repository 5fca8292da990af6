package dev.pinion.lesson.markdown;

import dev.pinion.source.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.task.list.items.TaskListItemMarker;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** Warns of text that looks like another tool's syntax. It stays as it was written. */
final class ForeignSyntax {
    private record Sign(Pattern pattern, String message) {}

    private static final String QUIZ =
            "this looks like another tool's quiz, and students would see its answer; write it as a ```question";

    /** Stand for what cannot be syntax, such as a formula, and for code. */
    private static final String OTHER = "\uFFFC";

    private static final String CODE = "`";

    /** LiaScript indents these, which Markdown takes for code. */
    private static final String OPTION = "^\\h*+(?:- )?\\[(?:\\[[ xX?]]|\\([ xX]\\))]";

    private static final Pattern INDENTED_QUIZ = Pattern.compile(OPTION + "|^\\h*+\\[\\[[^\\[\\],]++]]\\h*+$");
    private static final Pattern ANIMATION = Pattern.compile("(?:--)?(\\{\\{\\d++(?:-\\d++)?}})(?:--)?");
    private static final Pattern QUIZ_NAME = Pattern.compile("(?i)quiz|mcq|choice|^question$");
    private static final Pattern DRAWN_BY_OTHERS =
            Pattern.compile("\\{(?!\\.).*+|ad-.++|mermaid|plantuml|tikz|dataview(?:js)?|desmos-graph|graphviz|h5p");

    private static final List<Sign> SIGNS = List.of(
            // LiaScript; Open edX; GIFT and Moodle's cloze; Aiken; text2qti; H5P.
            new Sign(
                    Pattern.compile(OPTION + "|\\[\\[(?:\\h[^\\[\\],]*+|[^\\[\\],(]*+\\([^\\[\\],]*+|[-\\d.]++)]]"),
                    QUIZ),
            new Sign(Pattern.compile("^(?:\\([xX ]?\\)|\\[[xX ]]) \\S|^\\[explanation]|\\S<<$"), QUIZ),
            new Sign(
                    Pattern.compile(
                            "\\{\\h?(?:[=~][^=~}]|#-?[\\d.]++[:}]|(?:T|F|TRUE|FALSE)}$|\\d*+:[A-Z_]{2,}:)|^::[^:]++::"),
                    QUIZ),
            new Sign(Pattern.compile("^ANSWER: *+[A-Z]$|^\\*[a-z]\\) \\S|^\\[\\*] \\S|\\[h5p\\b"), QUIZ),
            sign("a wiki link or a quiz", "\\[\\[[^\\[\\],]++]]"),
            sign("a MyST or reStructuredText role", "\\{[a-z][\\w:-]*+}`|(?<!\\S):[a-z]++:`"),
            sign(
                    "a directive",
                    "^\\.\\. (?:[\\w-]++::|_\\S)|^\\([\\w:-]++\\)=$|^(?::::|!!! |\\?\\?\\?\\+? |///)|^:[a-z-]++: "),
            sign("an include", "\\[!(?i:code|include|video)|^--8<--|^<<< |^import .* from [\"']|^@\\[\\w++]"),
            sign("a table of contents", "^\\[\\[?_?(?i:toc)_?]]?$"),
            sign("a list of attributes", "\\{(?:[.#][A-Za-z]|:[.#:a-z]|[a-z-]++=[^\\s=}])[^{}]*+}"),
            sign("a citation or a cross-reference", "\\[-?@\\w|(?<!\\S)@(?:fig|tbl|sec|eq)[-:]\\w|\\^\\[[^\\[\\]]++]"),
            sign("a comment", "%%[^%]++%%|^%%$"),
            sign(
                    "a mark of emphasis",
                    "(?<![=\\w])==[^=\\s][^=]*+(?<!\\s)==|(?<![+\\w])\\+\\+[a-z][a-z+-]*\\+\\+|\\w~\\w{1,5}~(?!~)|\\w\\^\\w{1,5}\\^(?!\\w)"),
            sign("a definition", "^: \\S|^\\*\\[[^]]++]: "),
            sign("an emoji's code", "(?<!\\S):[a-z][a-z_]{2,}+:(?!\\S)"),
            sign("an embedded player", "!\\?" + OTHER),
            new Sign(
                    Pattern.compile("\\\\(?:[a-zA-Z]{2,}+\\*?[{_^]|(?:alpha|theta|omega|Delta|pi|cdot|times|item)\\b)"),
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
            if (node instanceof Paragraph || node instanceof Heading || node instanceof TableCell) {
                // The text of a formula that is never closed has a warning already.
                if (!(node.getParent() instanceof BlockMaths.Display)) {
                    MarkdownTrees.lines(node).forEach(this::warnOf);
                }
            } else {
                doubtOn(node).ifPresent(doubt -> warnings.add(locate.apply(node), doubt));
            }
        }
    }

    private static Optional<String> doubtOn(Node node) {
        boolean quiz = switch (node) {
            case FencedCodeBlock fence ->
                QUIZ_NAME.matcher(Markdown.language(fence)).find()
                        || Markdown.language(fence).equals("scene");
            case IndentedCodeBlock code -> code.getLiteral().lines().anyMatch(INDENTED_QUIZ.asPredicate());
            case Callout callout ->
                !callout.kind.equals("question")
                        && QUIZ_NAME.matcher(callout.kind).find();
            case ListBlock list -> isTickedAnswer(list);
            default -> false;
        };
        if (quiz && node instanceof FencedCodeBlock fence && fence.getInfo().matches("scene|question")) {
            return Optional.of("within a directive this is shown as code, answers and all; move it out");
        }
        if (quiz) {
            return Optional.of(QUIZ);
        }
        return node instanceof FencedCodeBlock fence
                        && DRAWN_BY_OTHERS.matcher(Markdown.language(fence)).matches()
                ? Optional.of(
                        "Pinion does not understand '%s', so this is shown as code".formatted(Markdown.language(fence)))
                : Optional.empty();
    }

    /** A list of things to do seldom follows a question and has only some of them ticked. */
    private static boolean isTickedAnswer(ListBlock list) {
        List<Boolean> ticks = MarkdownTrees.children(list).stream()
                .map(Node::getFirstChild)
                .filter(TaskListItemMarker.class::isInstance)
                .map(box -> ((TaskListItemMarker) box).isChecked())
                .toList();
        return ticks.contains(true)
                && ticks.contains(false)
                && list.getPrevious() != null
                && (MarkdownTrees.plainText(list.getPrevious())
                        .matches("(?s).*[?？].{0,40}|(?i)(which|select|choose)\\b.*"));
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
        SIGNS.stream()
                .filter(sign -> sign.pattern.matcher(text).find())
                .findFirst()
                .ifPresent(sign -> warnings.add(position, sign.message));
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
