package dev.pinion.lesson.check;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.Truth;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.lesson.question.FormulaQuestion;
import dev.pinion.lesson.question.NumberQuestion;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.CpuPriority;
import dev.pinion.run.Rehearsal;
import dev.pinion.run.SceneProver;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;

/** Tries a lesson on every variant, to find what reading alone cannot. It runs the scenes, so it can take seconds. */
public final class LessonChecker {
    /** Smaller than this, an answer is more likely a zero with rounding in it, such as cos(pi / 2), than meant. */
    private static final double NEARLY_ZERO = 1e-12;

    private final Step step;
    private final Diagnostics diagnostics;

    /** A mistake is told once, for the first variant that shows it. */
    private final Set<Position> reported = new HashSet<>();

    private LessonChecker(Step step, Diagnostics diagnostics) {
        this.step = step;
        this.diagnostics = diagnostics;
    }

    public static void check(Lesson lesson, Diagnostics diagnostics) {
        lesson.steps().forEach(step -> check(step, diagnostics));
    }

    public static void check(Step step, Diagnostics diagnostics) {
        step.scene().ifPresent(scene -> SceneProver.prove(scene, diagnostics));
        var checker = new LessonChecker(step, diagnostics);
        for (Question question : step.questions()) {
            step.variants().forEach(variant -> diagnostics.check(() -> checker.check(question, variant)));
        }
    }

    private void check(Question question, Variant variant) {
        switch (question) {
            case ChoiceQuestion choice -> checkOptions(choice, variant);
            case NumberQuestion number -> checkNumbers(number, variant);
            case FormulaQuestion formula -> {
                if (!formula.answer().agreesWith(formula.answer(), formula.ranges(), variant.values())) {
                    error(formula.answer().position(), "the answer has no value anywhere in its 'ranges'", variant);
                }
            }
            case Prediction prediction -> checkMoment(prediction, step.scene().orElseThrow(), variant);
            default -> throw new IllegalArgumentException(question.id());
        }
    }

    private void checkOptions(ChoiceQuestion question, Variant variant) {
        var seen = new HashSet<String>();
        for (ChoiceQuestion.Option option : question.options()) {
            if (!seen.add(option.text().html(variant))) {
                error(
                        question.task().position(),
                        "two options both read '" + option.text().plainText(variant) + "'",
                        variant);
            }
        }
    }

    private void checkNumbers(NumberQuestion question, Variant variant) {
        double answer = question.answer().evaluate(variant.values());
        Formula tolerance = question.tolerance().amount();
        double allowed = tolerance.evaluate(variant.values());
        if (!Double.isFinite(allowed) || allowed < 0) {
            error(
                    tolerance.position(),
                    "the tolerance must be zero or more, but is " + Numbers.format(allowed),
                    variant);
        } else if (!Double.isFinite(answer)) {
            error(question.answer().position(), "the answer is " + Numbers.format(answer), variant);
        } else if (question.tolerance().percent() && answer != 0 && Math.abs(answer) < NEARLY_ZERO) {
            warning(
                    question.answer().position(),
                    "the answer is " + Numbers.format(answer)
                            + ", so 0 is marked wrong; give the 'tolerance' as an amount",
                    variant);
        }
        for (NumberQuestion.Mistake mistake : question.mistakes()) {
            double wrong = mistake.answer().evaluate(variant.values());
            if (!Double.isFinite(wrong)) {
                error(mistake.answer().position(), "this mistake is " + Numbers.format(wrong), variant);
            } else if (question.matches(wrong, question.answer(), variant)) {
                error(
                        mistake.answer().position(),
                        "this mistake comes to " + Numbers.format(wrong) + ", which is marked right",
                        variant);
            }
        }
    }

    private void checkMoment(Prediction prediction, Scene scene, Variant variant) {
        Position moment = prediction.moment().position();
        if (reported.contains(moment)) {
            return;
        }
        Optional<Script> solution = scene.solution(variant);
        Optional<Double> measured = measure(prediction, scene, variant, Script.UNTOUCHED)
                .or(() -> solution.flatMap(script -> measure(prediction, scene, variant, script)));
        if (measured.isPresent()) {
            if (!Double.isFinite(measured.get())) {
                error(
                        prediction.measure().position(),
                        "at the moment predicted, the measure is " + Numbers.format(measured.get()),
                        variant);
            }
        } else if (solution.isEmpty() && !scene.controls(variant).isEmpty()) {
            warning(
                    moment,
                    "with nothing touched, the run ends before this moment comes; add a 'solution' that reaches it",
                    variant);
        } else {
            error(moment, "the run ends before this moment comes", variant);
        }
    }

    /** The measure at the predicted moment, or nothing if the run never gets there. */
    private static Optional<Double> measure(Prediction prediction, Scene scene, Variant variant, Script script) {
        try {
            var rehearsal = new Rehearsal(scene, variant.index(), script);
            rehearsal.makeInputs();
            while (true) {
                Simulation run = rehearsal.simulation();
                DoubleSupplier measure = run.watch(prediction.measure());
                DoubleSupplier moment = run.watch(prediction.moment());
                // An input may start a new run, which must then be watched from its beginning.
                while (rehearsal.simulation().equals(run)) {
                    if (run.ended()) {
                        return Optional.empty();
                    }
                    CpuPriority.yieldToLiveRuns();
                    run.advance();
                    if (Truth.holds(moment)) {
                        return Optional.of(measure.getAsDouble());
                    }
                    rehearsal.makeInputs();
                }
            }
        } catch (RefusedException reportedByTheProver) {
            return Optional.empty();
        }
    }

    private void error(Position position, String message, Variant variant) {
        if (reported.add(position)) {
            diagnostics.error(position, message + variant.aside());
        }
    }

    private void warning(Position position, String message, Variant variant) {
        if (reported.add(position)) {
            diagnostics.warning(position, message + variant.aside());
        }
    }
}
