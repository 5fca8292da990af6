package dev.pinion.lesson;

import dev.pinion.source.Position;
import java.util.List;
import java.util.Optional;

/**
 * What goals and questions have in common. The id is unique within its step.
 *
 * @param text a goal's text as inline HTML, or a question's {@code ask} as paragraphs
 * @param hints inline HTML, to be shown one at a time
 * @param after a task of the same step; until that is done, this one stays hidden and unsent
 */
public record Task(
        String id,
        Kind kind,
        Prose text,
        boolean optional,
        List<Prose> hints,
        Optional<String> after,
        Position position) {

    public enum Kind {
        GOAL,
        QUESTION
    }

    public Task {
        hints = List.copyOf(hints);
    }
}
