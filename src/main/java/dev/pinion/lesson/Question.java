package dev.pinion.lesson;

import dev.pinion.scene.Variant;
import dev.pinion.source.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A question, with all that the rest of Pinion needs to know about its type. Answers are text, so that they can be stored
 * as they were given. The types are in {@code lesson.question}.
 */
public non-sealed interface Question extends Block {
    /** Where {@link #check} reports. A mistake at one position is reported once, for the first variant that shows it. */
    interface Findings {
        void error(Position position, String message);

        void warning(Position position, String message);

        boolean reported(Position position);
    }

    Task task();

    /** Shown once the question is done. */
    Optional<Prose> explain();

    /** How many wrong answers reveal the right one, which counts as assisted. Empty if there is no limit. */
    OptionalInt attempts();

    /** False if any readable answer finishes it. It then carries no point, and has no "Show me". */
    default boolean canBeWrong() {
        return true;
    }

    /** The controls that the student with this seed answers with. */
    AnswerForm form(long seed);

    Mark mark(String answer, Variant variant);

    /** The right answer as inline HTML. A question that cannot be wrong has none. */
    Optional<Prose> revealed(Variant variant);

    /** A stored answer in plain words. Empty if it names something that this question no longer offers. */
    default Optional<String> describe(String answer, Variant variant) {
        return Optional.of(answer.strip());
    }

    /** Looks for the mistakes that show only on a variant's numbers. */
    void check(Step step, Variant variant, Findings findings);

    /** An answer that is marked right, as a student could give it. The demo's students use it. */
    String rightAnswer(Variant variant);

    /** Mistakes that a student might make, the likeliest first. The demo's students use them. */
    List<String> likelyMistakes(Variant variant);

    default String id() {
        return task().id();
    }

    default Prose ask() {
        return task().text();
    }
}
