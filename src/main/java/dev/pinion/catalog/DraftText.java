package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.lesson.markdown.Markdown;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.lesson.read.JsonFrontMatter;
import dev.pinion.source.Position;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.springframework.web.util.UriUtils;

/** Looks things up in a lesson's text without reading it as a lesson, so that it works on a broken one too. */
public final class DraftText {
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)\\A\\s*+---\\h*+\\n(.*?\\n)(---|\\.\\.\\.)\\h*+(\\n|\\z)");
    private static final Pattern ID = Pattern.compile("(?m)^[\"']?id[\"']?\\h*+:.*$");
    private static final Pattern TITLE = Pattern.compile("(?m)^title\\h*+:\\h++([\"']?)([^>|\\n].{0,200}?)\\1\\h*+$");
    private static final Pattern HEADING = Pattern.compile("(?m)^#\\h++(.{1,200})");
    /** The title's key and its value, up to a closing quote or else to the next key. */
    private static final Pattern TITLE_ENTRY = Pattern.compile("""
            (?mx) ^["']?title["']?\\h*+: (?:\\h|\\n++\\h)++
            (?: "(?:[^"\\\\]|\\\\.)*+ | '(?:[^']|'')*+ | [>|].*+(?:\\n++\\h.*+)++
              | [^\\s\\#](?:\\S|(?:\\h|\\n++\\h)++[^\\s\\#])*+ )""");

    private static final String JSON_STRING = "\"\\s*+:\\s*+\"((?:[^\"\\\\]|\\\\.)*+)";
    private static final Pattern JSON_ID = Pattern.compile("\"id" + JSON_STRING);
    private static final Pattern JSON_TITLE = Pattern.compile("\"title" + JSON_STRING);
    private static final Pattern COPY_LABEL = Pattern.compile(" \\(copy(?: (\\d{1,6}))?\\)\\z");

    private DraftText() {}

    public static Optional<String> title(String text) {
        return inJson(text, JSON_TITLE)
                .map(title -> title.group(1))
                .or(() -> inFrontMatter(text, TITLE).map(title -> title.group(2)))
                .or(() -> HEADING.matcher(text)
                        .results()
                        .findFirst()
                        .map(heading -> heading.group(1).strip()));
    }

    /** The line on which the id is written, or else the first. */
    static int lineOfId(String text) {
        return inJson(text, JSON_ID)
                .or(() -> inFrontMatter(text, ID))
                .map(id -> (int) text.substring(0, id.start()).lines().count() + 1)
                .orElse(1);
    }

    /** Replaces the id if one is written. If none is, the draft's name gives it. */
    static String withId(String text, String id) {
        return inJson(text, JSON_ID)
                .map(old -> text.substring(0, old.start(1)) + id + text.substring(old.end(1)))
                .or(() -> inFrontMatter(text, ID)
                        .map(old -> text.substring(0, old.start()) + "id: " + id + text.substring(old.end())))
                .orElse(text);
    }

    /** 1 if the title ends in "(copy)", 2 for "(copy 2)", and 0 if it is no copy's. */
    static int copyNumber(String text) {
        return titleEnds(text).stream()
                .flatMap(end -> COPY_LABEL.matcher(text).region(0, end).results())
                .mapToInt(label -> label.group(1) == null ? 1 : Integer.parseInt(label.group(1)))
                .max()
                .orElse(0);
    }

    /** Ends the title with the label, in place of any that it has. If no title is written, the draft's name gives it. */
    static String withCopyLabel(String text, String label) {
        String changed = text;
        for (int end : titleEnds(text)) {
            changed = COPY_LABEL.matcher(changed.substring(0, end)).replaceFirst("") + label + changed.substring(end);
        }
        return changed;
    }

    /** Whether the file's name is anywhere in the text, as it is or as an address would have it. */
    static boolean mentions(String text, String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return Stream.of(name, name.replace(" ", "%20"), UriUtils.encodePath(name, UTF_8))
                .filter(text::contains)
                .anyMatch(form -> Pattern.compile("(?<![\\p{L}\\p{N}_-])" + Pattern.quote(form))
                        .matcher(text)
                        .find());
    }

    /** Last first. A heading that repeats the front matter's title is hidden only for as long as the two are the same. */
    private static List<Integer> titleEnds(String text) {
        Optional<Integer> inFront = inJson(text, JSON_TITLE)
                .or(() -> inFrontMatter(text, TITLE_ENTRY))
                .map(Matcher::end);
        return Stream.concat(endOfTitleHeading(text, inFront.isPresent()).stream(), inFront.stream())
                .toList();
    }

    /** Where the words of the first {@code #} heading end. */
    private static Optional<Integer> endOfTitleHeading(String text, boolean onlyAboveSteps) {
        Matcher front = FRONT_MATTER.matcher(text);
        int start = front.lookingAt() ? front.end() : JsonFrontMatter.end(text);
        return MarkdownTrees.children(Markdown.parse(text.substring(start), Position.startOf(""))).stream()
                .takeWhile(node -> !(onlyAboveSteps && isHeading(node, 2)))
                .filter(node -> isHeading(node, 1) && node.getFirstChild() != null)
                .findFirst()
                .map(heading -> {
                    // Of several lines, the last is the underline.
                    List<SourceSpan> lines = heading.getSourceSpans();
                    SourceSpan last = lines.get(Math.max(0, lines.size() - 2));
                    int from = start + last.getInputIndex();
                    String line = text.substring(from, from + last.getLength()).stripTrailing();
                    return from
                            + line.replaceFirst("\\h#++$", "").stripTrailing().length();
                });
    }

    private static boolean isHeading(Node node, int level) {
        return node instanceof Heading heading && heading.getLevel() == level;
    }

    private static Optional<Matcher> inJson(String text, Pattern pattern) {
        return Optional.of(pattern.matcher(text).region(0, JsonFrontMatter.end(text)))
                .filter(Matcher::find);
    }

    private static Optional<Matcher> inFrontMatter(String text, Pattern pattern) {
        Matcher front = FRONT_MATTER.matcher(text);
        return front.lookingAt()
                ? Optional.of(pattern.matcher(text).region(front.start(1), front.end(1)))
                        .filter(Matcher::find)
                : Optional.empty();
    }
}
