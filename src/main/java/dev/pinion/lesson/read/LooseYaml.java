package dev.pinion.lesson.read;

import dev.pinion.lesson.question.QuestionType;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Text that may be the YAML of a scene or a question. It is matched and not parsed, as Markdown may have cut it short or
 * changed its indentation. A key alone proves little, since prose and code have words such as "goals:" too, so the shape
 * of its value counts as well.
 */
final class LooseYaml {
    private static final String KEY = "[\\w-]++:(?:\\s|$)";
    private static final String WORD_END = "[\"']?\\h*+(?:[}#]|$)";
    private static final String MAP_OF_MAPS = ":\\s[\\s{]*+[\\w-]++:\\s[\\s{]*+[\\w-]++:\\h++\\S";
    private static final String LIST = ":(?:\\s++(?:- |\\[)|\\z)";

    private static final Pattern ANY_KEY = atLineStart(KEY);
    private static final Pattern BEFORE_INLINE_KEY = Pattern.compile("(?:,\\s?|[{\\h])(?=" + KEY + ")");

    private static final Pattern SCENE_KEY =
            atLineStart("(?:parts|goals|controls|given|readouts|solution|wrong|extends|duration):(?:\\s|$)");
    private static final Pattern PARTS_OR_GOALS = atLineStart("(?:parts|goals)" + MAP_OF_MAPS);
    private static final Pattern SCENE_ENTRY = atLineStart("(?:parts|goals|controls|given|readouts|solution)"
            + MAP_OF_MAPS + "|(?:extends|duration):\\h++[\\w.-]++" + WORD_END);

    private static final Pattern QUESTION_KEY = atLineStart(
            "(?:type|ask|answer|options|hints|explain|mistakes|tolerance|unit|attempts|after|optional):(?:\\s|$)");
    private static final Pattern ASK = atLineStart("ask:\\s");
    private static final Pattern QUESTION_ENTRY = atLineStart("answer:\\s|(?:options|hints|mistakes)" + LIST
            + "|explain:\\h++[|>]|id:\\h++[\"']?[\\w.-]++" + WORD_END
            + "|type:\\h++[\"']?(?:" + String.join("|", QuestionType.words()) + ")" + WORD_END);

    /** Without indentation. */
    private final String text;

    /** What opens with a brace is taken to have several keys on a line. */
    LooseYaml(String written) {
        text = (written.stripLeading().startsWith("{")
                        ? BEFORE_INLINE_KEY.matcher(written).replaceAll("\n")
                        : written)
                .strip()
                .lines()
                .map(String::strip)
                .collect(Collectors.joining("\n"));
    }

    static boolean opensWithKey(String written) {
        return ANY_KEY.matcher(written.stripLeading()).lookingAt();
    }

    /** The kind that the text shows itself to be, with no name to go by. */
    Optional<FenceKind> kind() {
        return FenceKind.find(kind ->
                (kind == FenceKind.SCENE ? PARTS_OR_GOALS : ASK).matcher(text).find()
                        && entry(kind).matcher(text).results().count() >= 2);
    }

    boolean hasAnyKey() {
        return ANY_KEY.matcher(text).find();
    }

    boolean hasKeyOf(FenceKind kind) {
        return key(kind).matcher(text).find();
    }

    boolean opensWithKeyOf(FenceKind kind) {
        return key(kind).matcher(text).lookingAt();
    }

    /** Whether its first key is one of the kind's, with a value of the right shape. */
    boolean opensWithEntryOf(FenceKind kind) {
        return entry(kind).matcher(text).lookingAt();
    }

    private static Pattern key(FenceKind kind) {
        return kind == FenceKind.SCENE ? SCENE_KEY : QUESTION_KEY;
    }

    private static Pattern entry(FenceKind kind) {
        return kind == FenceKind.SCENE ? SCENE_ENTRY : QUESTION_ENTRY;
    }

    private static Pattern atLineStart(String regex) {
        return Pattern.compile("(?m)^(?:" + regex + ")");
    }
}
