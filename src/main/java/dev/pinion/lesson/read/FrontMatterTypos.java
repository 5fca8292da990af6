package dev.pinion.lesson.read;

import dev.pinion.lesson.markdown.LessonText;
import dev.pinion.lesson.markdown.LessonText.Line;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Suggestions;
import dev.pinion.source.Yaml;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;

/** Finds the slips that {@link FrontMatter} reads past: settings that become text or are skipped, and text that is lost. */
final class FrontMatterTypos {
    private static final String KNOWN = "(?:" + String.join("|", FrontMatter.KEYS) + ")";
    private static final String DASHES = "(?:-{2,}+|[–—])[-–—]*+";

    /** Any line of hyphens, or what a word processor made of it. */
    private static final Pattern RULE = Pattern.compile(" ?" + DASHES + "\\h*+");

    private static final Pattern SETTING = Pattern.compile("\\h*+(?:" + DASHES + "\\h*+)?" + KNOWN + "\\h*+:");
    private static final Pattern KNOWN_WORD = Pattern.compile("(?i)[\"'“]?" + KNOWN + "(?![\\w.-])");
    private static final Pattern ROUGH_SETTING = Pattern.compile(
            "[-\\h\"'“]*+(?:" + KNOWN + "\\b|(?i:" + KNOWN + ")[\"'”]?\\h*+[:=;：]|[a-z][\\w.-]*+\\h*+[:：](?!//))");
    private static final Pattern KEY_OF_SEVERAL_WORDS = Pattern.compile("\\w++(?: [a-z]++)++:\\h");
    private static final Pattern SENTENCE = Pattern.compile("[^-–—\\h:][^\\h:]*+\\h++[^:]");
    private static final Pattern PROSE = Pattern.compile("[^-#\\h\\]}]");

    /** Without these a lesson is served under another name, and students' progress is stored under another id. */
    private static final Set<String> IDENTITY = Set.of("id", "title");

    private static final String KEY_ADVICE =
            "start each line of front matter with a key, a colon and a space, as in 'title: Timing'";

    private final List<String> lines;
    private final String file;
    private final Diagnostics diagnostics;

    /** @param lines the whole file's */
    FrontMatterTypos(List<String> lines, String file, Diagnostics diagnostics) {
        this.lines = lines;
        this.file = file;
        this.diagnostics = diagnostics;
    }

    void report(FrontMatter front, Node document, LessonText text) {
        int opening = FrontMatter.firstWritten(lines);
        if (front.length() > 0) {
            reportWithin(opening, front.length() - 1);
        } else if (reportUnread(opening)) {
            return;
        }
        reportMisplaced(document, text);
    }

    private void reportWithin(int opening, int closing) {
        Set<String> given = lines.subList(opening, closing).stream()
                .flatMap(line -> keyOf(line).stream())
                .collect(Collectors.toSet());
        for (int i = opening + 1; i < closing; i++) {
            String line = lines.get(i);
            Optional<String> key = keyOf(line);
            if (key.isPresent()) {
                reportNearMiss(i, key.get(), given);
            } else if (KNOWN_WORD.matcher(line).lookingAt()
                    && ROUGH_SETTING.matcher(line).lookingAt()
                    && !KEY_OF_SEVERAL_WORDS.matcher(line).lookingAt()) {
                error(i, KEY_ADVICE);
            } else if (isPastTheEnd(i)) {
                error(i, "the front matter is still open here; end it with a line of exactly ---");
                return;
            }
        }
        FrontMatter.KEYS.stream().filter(key -> !given.contains(key)).forEach(key -> reportIndented(key, closing));
    }

    /** Another tool may have a key such as {@code older}, or spell {@code Title} so, and that must not stop a lesson. */
    private void reportNearMiss(int index, String key, Set<String> given) {
        meantBy(key).filter(known -> !given.contains(known)).ifPresent(meant -> {
            String message = "'%s' would be skipped; did you mean '%s'?".formatted(key, meant);
            boolean spelledForAnotherTool = key.equalsIgnoreCase(meant)
                    && given.stream().anyMatch(other -> meantBy(other).isEmpty());
            if (IDENTITY.contains(meant) && !spelledForAnotherTool) {
                error(index, message);
            } else {
                diagnostics.warning(new Position(file, index + 1, 1), message);
            }
        });
    }

    /** An indented key may belong to the key above it. If it does not, it breaks that key's YAML. */
    private void reportIndented(String key, int closing) {
        int parent = -1;
        for (int i = 0; i < closing; i++) {
            String line = lines.get(i);
            if (keyOf(line).isPresent()) {
                parent = i;
            } else if (parent >= 0 && keyOf(line.strip()).equals(Optional.of(key))) {
                if (isYaml(parent, i) && !isYaml(parent, i + 1)) {
                    error(i, "'%s' would be skipped; remove the spaces before it".formatted(key));
                }
                return;
            }
        }
    }

    private boolean isYaml(int from, int to) {
        return new Diagnostics()
                .attempt(() -> Yaml.parse(String.join("\n", lines.subList(from, to)), Position.startOf(file)))
                .isPresent();
    }

    /** Other tools have keys such as {@code rating}, {@code formats} and {@code uid}, which are no slips. */
    private static Optional<String> meantBy(String key) {
        String word = key.toLowerCase(Locale.ROOT);
        return FrontMatter.KEYS.stream()
                .filter(known -> word.equals(known)
                        || (known.equals("id") && word.matches("di|i++d++"))
                        || (known.length() > 2
                                && Suggestions.isWithinOneEdit(word, known)
                                && (word.charAt(0) == known.charAt(0) || known.contains(word.substring(0, 1)))
                                && !word.equals(known + "s")))
                .findFirst();
    }

    /** Without its own end, front matter runs on to the lesson's first horizontal rule. */
    private boolean isPastTheEnd(int index) {
        String line = lines.get(index);
        String above = lines.get(index - 1);
        return RULE.matcher(line).matches()
                || (PROSE.matcher(line).lookingAt()
                        && !line.contains(":")
                        && (above.isBlank() || above.startsWith("#")))
                || (line.startsWith("## ")
                        && above.isBlank()
                        && lines.get(index + 1).isBlank()
                        && !headsKeys(index));
    }

    /** Whether a line that could be a step's heading is a comment on the settings below it. */
    private boolean headsKeys(int index) {
        List<String> below = lines.subList(index + 1, lines.size());
        String next = below.get(FrontMatter.firstWritten(below));
        return keyOf(next).isPresent() || next.startsWith("#");
    }

    /** Says whether the file opens with {@code ---} and then a setting that is too mistyped to begin front matter. */
    private boolean reportUnread(int opening) {
        if (!lines.get(opening).matches("---\\h*")) {
            return false;
        }
        int first = IntStream.range(opening + 1, lines.size())
                .filter(i -> !lines.get(i).isBlank() && !lines.get(i).startsWith("#"))
                .findFirst()
                .orElse(opening);
        List<String> block = lines.stream()
                .skip(first)
                .takeWhile(line -> !line.isBlank() && !RULE.matcher(line).matches())
                .toList();
        if (block.isEmpty()) {
            return false;
        }
        int after = first + block.size();
        boolean closed = after < lines.size() && !lines.get(after).isBlank();
        if (!closed && FrontMatter.opensWithRule(lines)) {
            return false;
        }
        boolean mistyped = ROUGH_SETTING.matcher(block.getFirst()).lookingAt()
                || (closed && KNOWN_WORD.matcher(block.getFirst()).lookingAt())
                || (closed
                        && block.stream()
                                .anyMatch(line -> ROUGH_SETTING.matcher(line).lookingAt()));
        if (mistyped) {
            error(first, KEY_ADVICE);
        }
        return mistyped;
    }

    /** Settings that have text above them, or whose lines of hyphens are missing or mistyped. */
    private void reportMisplaced(Node document, LessonText text) {
        for (Node node : MarkdownTrees.children(document)) {
            if (node instanceof Heading || (node instanceof Paragraph && mayBeSettings(node, text))) {
                text.linesOutsideComments(node).stream()
                        .filter(line -> SETTING.matcher(line.text()).lookingAt())
                        .map(Line::position)
                        .findFirst()
                        .ifPresent(
                                position -> diagnostics.error(
                                        position,
                                        "this setting would be shown as text; front matter must open the file, between two lines of exactly ---"));
            }
        }
    }

    /** A sentence may wrap just before a word such as "order:", so it is the first line that tells. */
    private static boolean mayBeSettings(Node paragraph, LessonText text) {
        Node above = paragraph.getPrevious();
        return (above == null
                        || (above instanceof ThematicBreak
                                && (text.position(above).line() + 1
                                                == text.position(paragraph).line()
                                        || paragraph.getNext() instanceof ThematicBreak)))
                && !SENTENCE.matcher(
                                text.linesOutsideComments(paragraph).getFirst().text())
                        .lookingAt();
    }

    private static Optional<String> keyOf(String line) {
        return Optional.of(FrontMatter.KEY.matcher(line))
                .filter(Matcher::lookingAt)
                .map(key -> key.group(1));
    }

    private void error(int index, String message) {
        diagnostics.error(new Position(file, index + 1, 1), message);
    }
}
