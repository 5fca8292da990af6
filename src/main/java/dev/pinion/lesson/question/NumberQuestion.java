package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.TypedNumber;
import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;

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
    /** Smaller than this, an answer is more likely a zero with rounding in it, such as cos(pi / 2), than meant. */
    private static final double NEARLY_ZERO = 1e-12;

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
    public AnswerForm form(long seed) {
        return new AnswerForm.Numeric(unit);
    }

    @Override
    public Mark mark(String typed, Variant variant) {
        return switch (TypedNumber.read(typed, unit)) {
            case TypedNumber.Unreadable(String message) -> new Mark.Unreadable(message);
            case TypedNumber.Value number -> mark(number, variant);
        };
    }

    private Mark mark(TypedNumber.Value number, Variant variant) {
        if (matches(number.value(), answer, variant)) {
            return new Mark.Right(Optional.empty());
        }
        return number.other()
                .filter(other -> other.likely() || matches(other.value(), answer, variant))
                .<Mark>map(other -> new Mark.Unreadable(other.question()))
                .orElseGet(() -> new Mark.Wrong(mistakes.stream()
                        .filter(mistake -> matches(number.value(), mistake.answer(), variant))
                        .map(Mistake::feedback)
                        .findFirst()));
    }

    @Override
    public Optional<Prose> revealed(Variant variant) {
        return Optional.of(Prose.text(Numbers.format(answer.evaluate(variant.values())) + " " + unit));
    }

    @Override
    public void check(Step step, Variant variant, Findings findings) {
        double right = answer().evaluate(variant.values());
        Formula amount = tolerance().amount();
        double allowed = amount.evaluate(variant.values());
        if (!Double.isFinite(allowed) || allowed < 0) {
            findings.error(amount.position(), "the tolerance must be zero or more, but is " + Numbers.format(allowed));
        } else if (!Double.isFinite(right)) {
            findings.error(answer().position(), "the answer is " + Numbers.format(right));
        } else if (tolerance().percent() && right != 0 && Math.abs(right) < NEARLY_ZERO) {
            findings.warning(
                    answer().position(),
                    "the answer is " + Numbers.format(right)
                            + ", so 0 is marked wrong; give the 'tolerance' as an amount");
        }
        for (Mistake mistake : mistakes()) {
            double wrong = mistake.answer().evaluate(variant.values());
            if (!Double.isFinite(wrong)) {
                findings.error(mistake.answer().position(), "this mistake is " + Numbers.format(wrong));
            } else if (matches(wrong, answer(), variant)) {
                findings.error(
                        mistake.answer().position(),
                        "this mistake comes to " + Numbers.format(wrong) + ", which is marked right");
            }
        }
    }

    @Override
    public String rightAnswer(Variant variant) {
        return Numbers.format(answer.evaluate(variant.values()));
    }

    @Override
    public List<String> likelyMistakes(Variant variant) {
        double right = answer.evaluate(variant.values());
        return DoubleStream.concat(
                        mistakes.stream()
                                .mapToDouble(mistake -> mistake.answer().evaluate(variant.values())),
                        DoubleStream.of(2 * right, right / 2))
                .filter(Double::isFinite)
                .mapToObj(wrong -> Numbers.format(Numbers.toFourDigits(wrong)))
                .toList();
    }

    private boolean matches(double given, Formula expected, Variant variant) {
        return tolerance.accepts(given, expected.evaluate(variant.values()), variant);
    }
}
