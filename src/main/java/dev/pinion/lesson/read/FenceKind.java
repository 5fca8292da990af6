package dev.pinion.lesson.read;

import dev.pinion.lesson.markdown.Markdown;
import dev.pinion.source.Suggestions;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;

/** The two fences that hold Pinion's YAML, and how to recognise one that is written wrongly. */
@SuppressWarnings("ImmutableEnumChecker") // its sets come from Set.of
enum FenceKind {
    SCENE(Set.of("parts", "goals"), Set.of("parts", "goals", "controls", "given", "readouts", "solution", "extends")),
    QUESTION(Set.of("ask"), Set.of("ask", "type", "answer", "options"));

    private static final Pattern BLOCK_KEY = Pattern.compile("(?m)^(\\w++):");
    private static final Pattern FLOW_KEY = Pattern.compile("[{,]\\s*+(\\w++):");

    /** The keys that prose and other code are unlikely to start a line with. */
    private final Set<String> distinctiveKeys;

    private final Set<String> commonKeys;

    FenceKind(Set<String> distinctiveKeys, Set<String> commonKeys) {
        this.distinctiveKeys = distinctiveKeys;
        this.commonKeys = commonKeys;
    }

    static Optional<FenceKind> of(FencedCodeBlock fence) {
        String language = Markdown.language(fence);
        return find(kind -> kind.word().equals(language));
    }

    /** The kind whose word this is, give or take one letter and any punctuation around it. */
    static Optional<FenceKind> namedRoughly(String written) {
        String letters = written.replaceAll("^\\P{L}++|(?<=\\p{L})\\P{L}++$", "");
        return find(kind -> Suggestions.isWithinOneEdit(letters, kind.word()));
    }

    /**
     * The kind whose YAML this text seems to be. It takes two keys to tell, or one under a name like the kind's own.
     *
     * @param language empty if the text has none
     */
    static Optional<FenceKind> writtenIn(String text, String language) {
        Set<String> keys = (text.stripLeading().startsWith("{") ? FLOW_KEY : BLOCK_KEY)
                .matcher(text)
                .results()
                .map(key -> key.group(1))
                .collect(Collectors.toSet());
        return find(kind -> {
            long found = kind.commonKeys.stream().filter(keys::contains).count();
            return (found >= 2 && kind.distinctiveKeys.stream().anyMatch(keys::contains))
                    || (found >= 1
                            && Suggestions.nearest(language, Set.of(kind.word()))
                                    .isPresent());
        });
    }

    /** What follows the backticks. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static Optional<FenceKind> find(Predicate<FenceKind> test) {
        return Stream.of(values()).filter(test).findFirst();
    }
}
