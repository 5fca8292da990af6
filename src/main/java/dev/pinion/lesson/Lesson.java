package dev.pinion.lesson;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A lesson as its author wrote it. It holds answers, hints and solutions, so it never leaves the server whole.
 *
 * @param summary plain text; empty if there is none
 * @param steps never empty
 * @param cover the step whose scene is the lesson's picture: the one named by {@code cover}, else the first with a scene
 * @param images the paths, relative to the lesson, of its own files that it shows; no others may be served
 */
public record Lesson(
        String id,
        String title,
        String summary,
        OptionalInt order,
        OptionalInt minutes,
        Gating gating,
        List<Step> steps,
        Optional<Step> cover,
        Set<String> images) {

    public enum Gating {
        /** A step opens once those before it are complete. */
        STRICT,
        /** Steps may be taken in any order. */
        OPEN
    }

    public Lesson {
        steps = List.copyOf(steps);
        images = Set.copyOf(images);
    }

    /** The same lesson with every task open from the start, so that its author can see them all. */
    public Lesson withoutWaiting() {
        List<Step> open = steps.stream().map(Step::withoutWaiting).toList();
        return new Lesson(id, title, summary, order, minutes, gating, open, cover.map(Step::withoutWaiting), images);
    }

    public Optional<Step> step(String stepId) {
        return steps.stream().filter(step -> step.id().equals(stepId)).findFirst();
    }
}
