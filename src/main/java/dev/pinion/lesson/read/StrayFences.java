package dev.pinion.lesson.read;

import dev.pinion.lesson.markdown.LessonText;
import dev.pinion.lesson.markdown.LessonText.Line;
import dev.pinion.lesson.markdown.Markdown;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Suggestions;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/**
 * Finds each scene or question that Markdown takes for text or code, which would show students its answers. It is
 * reported, and also taken out of the tree, because a stored revision is served in spite of it.
 */
final class StrayFences {
    private static final String LEFT_OUT = "This part is left out until the lesson’s author corrects it.";

    private static final Set<String> YAML = Set.of("yaml", "yml");

    /** The other languages whose listings can open as YAML does, or show a lesson's on purpose. */
    private static final Pattern LISTING =
            Pattern.compile("markdown|md|text|txt|plaintext|output|console|diff|json.?|[jt]sx?|.*script|py(thon)?");

    /** Under these names, as under no language's, even YAML within braces is taken for ours. */
    private static final Set<String> NO_LANGUAGE = Set.of("", "quiz", "exercise");

    private static final String MARKS = "(?:`{2,}+|[~'‘’´]{3,}+)";
    private static final Pattern OPENING =
            Pattern.compile("\\h*+(?<marks>" + MARKS + ")\\h*+(?<word>[^\\h`~'‘’´]++)[^`~'‘’´]*+");
    private static final Pattern END = Pattern.compile("[\\h>]*+(?:" + MARKS + "|:::|## )");
    private static final Pattern INDENTED_OR_ITEM = Pattern.compile("[\\h>]|- |$");
    private static final Pattern ONE_LINE = Pattern.compile("(?<word>\\p{L}++)(?<yaml>.*+)");

    private final LessonText text;
    private final Diagnostics diagnostics;
    private final BitSet strayLines = new BitSet();

    private StrayFences(LessonText text, Diagnostics diagnostics) {
        this.text = text;
        this.diagnostics = diagnostics;
    }

    static void remove(Node document, LessonText text, Diagnostics diagnostics) {
        var strays = new StrayFences(text, diagnostics);
        List<Node> blocks =
                MarkdownTrees.all(document).stream().filter(StrayFences::isText).toList();
        blocks.forEach(strays::search);
        blocks.stream().filter(strays::isStray).forEach(StrayFences::leaveOut);
    }

    private static boolean isText(Node node) {
        return switch (node) {
            case FencedCodeBlock fence -> FenceKind.of(fence).isEmpty();
            case HtmlBlock html -> !MarkdownTrees.isPreformatted(html);
            default -> node instanceof Paragraph || node instanceof IndentedCodeBlock;
        };
    }

    private void search(Node block) {
        List<Line> lines = text.linesOutsideComments(block);
        if (block instanceof FencedCodeBlock fence) {
            lines.stream().skip(1).filter(line -> runsOver(fence, line)).forEach(line -> searchOpening(line, fence));
        } else {
            lines.forEach(line -> searchOpening(line, block));
        }
        if (isStray(block) || lines.isEmpty()) {
            return;
        }
        if (block instanceof FencedCodeBlock fence) {
            meantBy(fence).ifPresent(kind -> report(lines.getFirst(), kind, adviceOnName(fence, kind)));
        } else {
            searchUnfenced(block, lines);
        }
    }

    private void searchUnfenced(Node block, List<Line> lines) {
        LooseYaml yaml = aboveAnyFence(lines.stream().map(Line::text));
        yaml.kind()
                .or(() -> fenceOnOneLine(block))
                .ifPresentOrElse(
                        kind -> report(
                                lines.getFirst(),
                                kind,
                                "put it between a line of ```%s and a line of ```".formatted(kind.word())),
                        () -> closedTooEarly(block, yaml)
                                .ifPresent(kind ->
                                        report(lines.getFirst(), kind, "move it above the ``` that closes the fence")));
    }

    /** Markdown reads such a fence as code within a line. */
    private static Optional<FenceKind> fenceOnOneLine(Node block) {
        return MarkdownTrees.all(block).stream()
                .filter(Code.class::isInstance)
                .map(code -> ONE_LINE.matcher(((Code) code).getLiteral().strip()))
                .filter(Matcher::matches)
                .flatMap(code -> FenceKind.namedRoughly(code.group("word")).stream()
                        .filter(new LooseYaml("{" + code.group("yaml"))::hasKeyOf))
                .findFirst();
    }

    /** The kind of the fence above, if the block reads as more of it. Only right below a question is a key enough. */
    private static Optional<FenceKind> closedTooEarly(Node block, LooseYaml yaml) {
        if (!(block.getPrevious() instanceof FencedCodeBlock above)) {
            return Optional.empty();
        }
        boolean adjoins = block.getSourceSpans().getFirst().getLineIndex()
                == above.getSourceSpans().getLast().getLineIndex() + 1;
        return FenceKind.of(above)
                .filter(kind -> yaml.opensWithEntryOf(kind)
                        || (adjoins && kind == FenceKind.QUESTION && yaml.opensWithKeyOf(kind)));
    }

    private static Optional<FenceKind> meantBy(FencedCodeBlock fence) {
        String language = Markdown.language(fence);
        if (YAML.contains(language)) {
            return FenceKind.namedRoughly(fence.getInfo().substring(language.length()));
        }
        if (LISTING.matcher(language).matches()) {
            return Optional.empty();
        }
        LooseYaml yaml = aboveAnyFence(fence.getLiteral().lines());
        boolean mayBeYaml = NO_LANGUAGE.contains(language) || LooseYaml.opensWithKey(fence.getLiteral());
        return FenceKind.namedRoughly(language)
                .filter(kind -> yaml.hasAnyKey())
                .or(() -> FenceKind.find(kind -> yaml.opensWithEntryOf(kind)
                        && Suggestions.nearest(language, Set.of(kind.word())).isPresent()))
                .or(() -> yaml.kind().filter(kind -> mayBeYaml));
    }

    /** A fence within a listing is an example. */
    private static LooseYaml aboveAnyFence(Stream<String> lines) {
        return new LooseYaml(lines.takeWhile(line -> !line.strip().matches("(?:`{3,}+|~{3,}+)[^`]*+"))
                .collect(Collectors.joining("\n")));
    }

    private static String adviceOnName(FencedCodeBlock fence, FenceKind kind) {
        return "open it with ```" + kind.word()
                + (fence.getInfo().isEmpty()
                        ? ", or with ```yaml to show it on purpose"
                        : ", not ```" + fence.getInfo());
    }

    /** Whether the fence should have ended before this line. A longer one may hold shorter ones as an example. */
    private static boolean runsOver(FencedCodeBlock fence, Line line) {
        return fence.getClosingFenceLength() == null
                || line.text().strip().startsWith(fence.getFenceCharacter().repeat(fence.getOpeningFenceLength()));
    }

    private void searchOpening(Line line, Node block) {
        Matcher opening = OPENING.matcher(line.text());
        if (opening.matches()) {
            FenceKind.namedRoughly(opening.group("word"))
                    .filter(kind -> !(block instanceof IndentedCodeBlock code)
                            || new LooseYaml(code.getLiteral()).hasKeyOf(kind))
                    .ifPresent(kind -> report(line, kind, adviceOnOpening(opening.group("marks"), block)));
        }
    }

    private static String adviceOnOpening(String marks, Node block) {
        if (!marks.startsWith("```") && !marks.startsWith("~~~")) {
            return "a fence needs three backticks (```)";
        }
        return switch (block) {
            case FencedCodeBlock fence -> "close the fence above it";
            case HtmlBlock html -> "put a blank line between it and the HTML above";
            default -> "indent it less";
        };
    }

    /** Its YAML may run on over several blocks, such as a paragraph and then a list of options. */
    private void report(Line first, FenceKind kind, String advice) {
        Position start = first.position();
        diagnostics.error(
                start, "students would see this %s as text, answers and all; %s".formatted(kind.word(), advice));
        List<String> lines = text.lines();
        int index = start.line() - 1;
        do {
            strayLines.set(index++);
        } while (index < lines.size() && continuesYaml(lines.get(index - 1), lines.get(index)));
    }

    private static boolean continuesYaml(String above, String line) {
        return !END.matcher(line).lookingAt()
                && (!above.isBlank() || INDENTED_OR_ITEM.matcher(line).lookingAt() || LooseYaml.opensWithKey(line));
    }

    private boolean isStray(Node block) {
        return block.getSourceSpans().stream().anyMatch(span -> strayLines.get(span.getLineIndex()));
    }

    private static void leaveOut(Node block) {
        var note = new Paragraph();
        note.appendChild(new Text(LEFT_OUT));
        MarkdownTrees.replace(block, note);
    }
}
