package dev.pinion.lesson;

import dev.pinion.scene.Variant;
import java.util.Optional;
import java.util.OptionalInt;

/** A question and its marking. Answers are text, so that they can be stored as they were given. */
public non-sealed interface Question extends Block {
    Task task();

    /** Shown once the question is done. */
    Optional<Prose> explain();

    /** How many wrong answers reveal the right one, which counts as assisted. Empty if there is no limit. */
    OptionalInt attempts();

    Mark mark(String answer, Variant variant);

    /** The right answer as inline HTML. A prediction has none: the run shows it. */
    Optional<Prose> revealed(Variant variant);

    default String id() {
        return task().id();
    }

    default Prose ask() {
        return task().text();
    }
}
