package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Asks for a number that follows from the step's {@code given}.
 *
 * @param unit empty if there is none
 */
public record NumberQuestion(
        Task task,
        Optional<Prose> explain,
        OptionalInt attempts,
        Formula answer,
        Tolerance tolerance,
        String unit,
        List<Mistake> mistakes)
        implements Question {

    /** A wrong answer that the author foresaw. */
    public record Mistake(Formula answer, Prose feedback) {}

    /** How far off an answer may be: in the question's unit, or as a percentage of the right answer. */
    public record Tolerance(Formula amount, boolean percent) {
        /** Relative. Lets in an answer on the very edge, such as 1.01 for 1 within 1%, despite binary rounding. */
        private static final double ROUNDING = 1e-9;

        boolean accepts(double given, double right, Variant variant) {
            double allowed = amount.evaluate(variant.values()) * (percent ? Math.abs(right) / 100 : 1);
            return Double.isFinite(right) && Math.abs(given - right) <= allowed + Math.abs(right) * ROUNDING;
        }
    }

    public NumberQuestion {
        mistakes = List.copyOf(mistakes);
    }

    @Override
    public Mark mark(String typed, Variant variant) {
        return TypedNumber.mark(typed, unit, given -> {
            if (matches(given, answer, variant)) {
                return new Mark.Right(Optional.empty());
            }
            return new Mark.Wrong(mistakes.stream()
                    .filter(mistake -> matches(given, mistake.answer(), variant))
                    .map(Mistake::feedback)
                    .findFirst());
        });
    }

    @Override
    public Optional<Prose> revealed(Variant variant) {
        return Optional.of(Prose.text(Numbers.format(answer.evaluate(variant.values())) + " " + unit));
    }

    public boolean matches(double given, Formula expected, Variant variant) {
        return tolerance.accepts(given, expected.evaluate(variant.values()), variant);
    }
}
