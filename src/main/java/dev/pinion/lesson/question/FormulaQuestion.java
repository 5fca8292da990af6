package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.NearMiss;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.Range;
import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * Asks for a formula; any form that agrees with the answer at random points is right.
 *
 * @param ranges each variable, in the order written, with the values over which it is tried
 */
public record FormulaQuestion(
        Task task, Optional<Prose> explain, OptionalInt attempts, Formula answer, Map<String, Range> ranges)
        implements Question {

    private static final Pattern NAME = Pattern.compile("(?<![\\p{L}\\p{N}_])[\\p{L}_][\\p{L}\\p{N}_]*+");

    private List<String> variables() {
        return List.copyOf(ranges.keySet());
    }

    @Override
    public AnswerForm form(long seed) {
        return new AnswerForm.Maths(variables(), typed -> read(typed).tex());
    }

    /** @throws FormulaException with a message fit for the student */
    private Formula read(String typed) {
        return Formula.typed(typed, ranges.keySet());
    }

    @Override
    public Mark mark(String typed, Variant variant) {
        if (typed.isBlank()) {
            return new Mark.Unreadable("Type a formula in " + String.join(", ", variables()) + ".");
        }
        try {
            Formula formula = read(typed);
            if (formula.agreesWith(answer, ranges, variant.values())) {
                return new Mark.Right(Optional.empty());
            }
            if (formula.isCondition() && !answer.isCondition()) {
                return new Mark.Unreadable(NearMiss.COMPARISON);
            }
            return new Mark.Wrong(
                    NearMiss.explain(formula, answer, ranges, variant.values()).map(Prose::text));
        } catch (FormulaException unreadable) {
            return new Mark.Unreadable("That formula cannot be read: " + unreadable.getMessage());
        }
    }

    @Override
    public void check(Step step, Variant variant, Findings findings) {
        if (!answer.agreesWith(answer, ranges, variant.values())) {
            findings.error(answer.position(), "the answer has no value anywhere in its 'ranges'");
        }
    }

    /** Students never see the names in {@code given}, so those are written as their values. */
    @Override
    public String rightAnswer(Variant variant) {
        return NAME.matcher(answer.text()).replaceAll(name -> {
            Double value =
                    ranges.containsKey(name.group()) ? null : variant.values().get(name.group());
            return value == null || !Double.isFinite(value) ? name.group() : "(" + Numbers.format(value) + ")";
        });
    }

    @Override
    public List<String> likelyMistakes(Variant variant) {
        String right = rightAnswer(variant);
        return List.of("2 * (" + right + ")", "1 / (" + right + ")", String.join(" * ", variables()));
    }

    @Override
    public Optional<Prose> revealed(Variant variant) {
        try {
            return Optional.of(Prose.maths(Formula.parse(rightAnswer(variant)).tex()));
        } catch (FormulaException longerThanAllowed) {
            return Optional.of(Prose.maths(answer.tex()));
        }
    }
}
