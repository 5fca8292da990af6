package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.Range;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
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

    public List<String> variables() {
        return List.copyOf(ranges.keySet());
    }

    /**
     * Reads what a student has typed so far, for a typeset preview.
     *
     * @throws FormulaException with a message fit for the student
     */
    public Formula read(String typed) {
        Formula formula = Formula.parse(typed);
        formula.check(ranges.keySet());
        return formula;
    }

    @Override
    public Mark mark(String typed, Variant variant) {
        if (typed.isBlank()) {
            return new Mark.Unreadable("Type a formula in " + String.join(", ", variables()) + ".");
        }
        try {
            boolean right = read(typed).agreesWith(answer, ranges, variant.values());
            return right ? new Mark.Right(Optional.empty()) : new Mark.Wrong(Optional.empty());
        } catch (FormulaException unreadable) {
            return new Mark.Unreadable("That formula cannot be read: " + unreadable.getMessage());
        }
    }

    /** Students never see the names in {@code given}, so those are shown as their values. */
    @Override
    public Optional<Prose> revealed(Variant variant) {
        String text = NAME.matcher(answer.text()).replaceAll(name -> {
            Double value =
                    ranges.containsKey(name.group()) ? null : variant.values().get(name.group());
            return value == null || !Double.isFinite(value) ? name.group() : "(" + Numbers.format(value) + ")";
        });
        try {
            return Optional.of(Prose.maths(Formula.parse(text).tex()));
        } catch (FormulaException longerThanAllowed) {
            return Optional.of(Prose.maths(answer.tex()));
        }
    }
}
