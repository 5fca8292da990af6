package dev.pinion.lesson.read;

import dev.pinion.lesson.markdown.Markdown;
import dev.pinion.source.Suggestions;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;

/** The two fences that hold Pinion's YAML. */
enum FenceKind {
    SCENE,
    QUESTION;

    static Optional<FenceKind> of(FencedCodeBlock fence) {
        String language = Markdown.language(fence);
        return find(kind -> kind.word().equals(language));
    }

    /** The kind whose word this is, give or take one letter and any punctuation around it. */
    static Optional<FenceKind> namedRoughly(String written) {
        String letters = written.replaceAll("^\\P{L}++|(?<=\\p{L})\\P{L}++$", "");
        return find(kind -> Suggestions.isWithinOneEdit(letters, kind.word()));
    }

    static Optional<FenceKind> find(Predicate<FenceKind> test) {
        return Stream.of(values()).filter(test).findFirst();
    }

    /** What follows the backticks. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
