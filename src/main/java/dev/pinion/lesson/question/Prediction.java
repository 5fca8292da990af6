package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.scene.Variant;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Asks what the scene will do. Any readable number is marked right: the point is to commit to one before the run.
 *
 * @param measure an expression about the scene
 * @param moment a condition about the scene; the measure is read at the end of the first tick on which it holds
 * @param unit empty if there is none
 */
public record Prediction(Task task, Optional<Prose> explain, Formula measure, Formula moment, String unit)
        implements Question {

    /** The number that an answer stands for, or nothing if it is unreadable. */
    public OptionalDouble value(String answer) {
        return TypedNumber.value(answer, unit);
    }

    @Override
    public OptionalInt attempts() {
        return OptionalInt.empty();
    }

    @Override
    public Mark mark(String answer, Variant variant) {
        return TypedNumber.mark(answer, unit, predicted -> new Mark.Right(Optional.empty()));
    }

    @Override
    public Optional<Prose> revealed(Variant variant) {
        return Optional.empty();
    }
}
