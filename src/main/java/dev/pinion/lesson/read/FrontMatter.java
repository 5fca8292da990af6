package dev.pinion.lesson.read;

import dev.pinion.lesson.Ids;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.Yaml;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The settings at the top of a lesson.
 *
 * @param length how many lines it takes up
 * @param body the lesson's text with the front matter's lines left blank, so that line numbers hold
 */
record FrontMatter(
        Optional<String> id,
        Optional<String> title,
        String summary,
        OptionalInt order,
        OptionalInt minutes,
        Lesson.Gating gating,
        Optional<YamlNode> cover,
        int length,
        String body) {

    private static final int FORMAT = 1;
    private static final int MAX_NUMBER = 1_000_000;
    static final Set<String> KEYS = Set.of("id", "title", "summary", "order", "minutes", "gating", "cover", "format");
    static final Pattern KEY = Pattern.compile("[\"']?([\\w.-]++)[\"']?\\h*+:(\\h|$)");

    /**
     * @param json the front matter, if that is how it is written
     * @throws SourceException if the lesson is in a newer format, when any other message could mislead
     */
    static FrontMatter read(List<String> lines, Optional<JsonFrontMatter> json, String file, Diagnostics diagnostics) {
        int length = json.map(JsonFrontMatter::length).orElseGet(() -> length(lines, file, diagnostics));
        String settings = json.map(JsonFrontMatter::yaml)
                .orElseGet(() -> knownKeysOnly(lines.subList(0, Math.max(0, length - 1))));
        Position start = Position.startOf(file);
        YamlNode yaml = diagnostics
                .attempt(() -> Yaml.parse(settings, start))
                .filter(YamlNode.Mapping.class::isInstance)
                .orElse(new YamlNode.Mapping(Map.of(), start));
        var fields = new Fields(yaml, "the front matter", diagnostics);
        fields.optional("format").ifPresent(FrontMatter::requireKnownFormat);
        return new FrontMatter(
                fields.optional("id", node -> Ids.checked(node.text(), node.position())),
                fields.optional("title", node -> node.text().strip()).filter(title -> !title.isEmpty()),
                fields.text("summary", "").strip(),
                number(fields, "order", -MAX_NUMBER),
                number(fields, "minutes", 1),
                fields.optional("gating", node -> node.oneOf(List.of("strict", "open")))
                        .map(word -> Lesson.Gating.valueOf(word.toUpperCase(Locale.ROOT)))
                        .orElse(Lesson.Gating.STRICT),
                fields.optional("cover"),
                length,
                "\n".repeat(length) + String.join("\n", lines.subList(length, lines.size())));
    }

    /** Other tools name an image under this key, so only what could be a step's id draws a warning. */
    Optional<Step> coverAmong(List<Step> steps, Diagnostics diagnostics) {
        List<Step> scenes =
                steps.stream().filter(step -> step.scene().isPresent()).toList();
        if (cover.orElse(null) instanceof YamlNode.Scalar name && name.text().matches("[^./]+")) {
            Optional<Step> named = scenes.stream()
                    .filter(step -> step.id().equals(name.text()))
                    .findFirst();
            if (named.isPresent()) {
                return named;
            }
            diagnostics.warning(name.position(), "'cover' should be the id of a step that has a scene");
        }
        return scenes.stream().findFirst();
    }

    /** The index of the first line that is not blank, or else of the last. */
    static int firstWritten(List<String> lines) {
        int index = 0;
        while (index < lines.size() - 1 && lines.get(index).isBlank()) {
            index++;
        }
        return index;
    }

    /** Whether a {@code ---} that nothing closes is followed by a blank line and then by no setting, as a rule would be. */
    static boolean opensWithRule(List<String> lines) {
        List<String> below = lines.subList(firstWritten(lines) + 1, lines.size());
        int first = firstWritten(below);
        return first > 0 && KEYS.stream().noneMatch(key -> below.get(first).startsWith(key + ":"));
    }

    /** How many lines the front matter takes up. A file that merely opens with a horizontal rule has none. */
    private static int length(List<String> lines, String file, Diagnostics diagnostics) {
        int opening = firstWritten(lines);
        if (!lines.get(opening).matches("---\\h*")) {
            if (lines.get(opening).matches("(\\+\\+\\+|[–—]-?)\\h*")) {
                diagnostics.warning(
                        new Position(file, opening + 1, 1),
                        "front matter must be YAML between two lines of three hyphens, so this is shown as text");
            }
            return 0;
        }
        boolean hasKeys = false;
        for (int i = opening + 1; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.matches("(---|\\.\\.\\.)\\h*")) {
                return hasKeys || i == opening + 1 ? i + 1 : 0;
            }
            hasKeys |= KEY.matcher(line).lookingAt();
            if (!hasKeys && !line.isBlank() && !line.startsWith("#")) {
                return 0;
            }
            if (hasKeys && line.startsWith("```")) {
                break;
            }
        }
        if (hasKeys && !opensWithRule(lines)) {
            diagnostics.error(
                    new Position(file, opening + 1, 1), "this front matter is never closed; end it with a line of ---");
        }
        return 0;
    }

    /** Other tools' keys are blanked before parsing, so that not even a slip in their YAML stops a lesson. */
    private static String knownKeysOnly(List<String> lines) {
        var yaml = new StringBuilder();
        boolean known = false;
        for (String line : lines) {
            Matcher key = KEY.matcher(line);
            known = key.lookingAt() ? KEYS.contains(key.group(1)) : known;
            yaml.append(known ? line : "").append('\n');
        }
        return yaml.toString();
    }

    private static void requireKnownFormat(YamlNode node) {
        if (node.wholeNumber(1, MAX_NUMBER) > FORMAT) {
            throw node.error("this lesson is in format %s, but this Pinion reads only format %d; update Pinion"
                    .formatted(node.text(), FORMAT));
        }
    }

    private static OptionalInt number(Fields fields, String key, int least) {
        return fields.optional(key, node -> OptionalInt.of(node.wholeNumber(least, MAX_NUMBER)))
                .orElse(OptionalInt.empty());
    }
}
