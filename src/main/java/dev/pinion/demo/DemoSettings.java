package dev.pinion.demo;

import dev.pinion.geometry.Vec;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.lesson.question.FormulaQuestion;
import dev.pinion.lesson.question.NumberQuestion;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.scene.Control;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** What a made-up student tries: the lesson's own answer, a mistake that its author foresaw, or a near miss. */
final class DemoSettings {
    private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*");

    private DemoSettings() {}

    /** A near miss may pass all the same: only the run can tell. */
    static Script script(Scene scene, Variant variant, boolean knows, Random random) {
        Script solution = scene.solution(variant).orElse(Script.UNTOUCHED);
        if (knows) {
            return solution;
        }
        List<Scene.Wrong> foreseen = scene.wrong(variant);
        if (!foreseen.isEmpty() && random.nextInt(3) > 0) {
            return pick(foreseen, random).script();
        }
        var settings = new HashMap<String, Setting>();
        scene.controls(variant).forEach((id, control) -> {
            Setting right = solution.settings().get(id);
            if (right != null) {
                settings.put(id, nearly(control, right, random));
            }
        });
        return new Script(
                settings, solution.inputs().subList(0, solution.inputs().size() / 2));
    }

    static String answer(Question question, Variant variant, boolean knows, Random random) {
        return switch (question) {
            case ChoiceQuestion choice -> choose(choice, knows, random);
            case NumberQuestion number -> calculate(number, variant, knows, random);
            case FormulaQuestion formula -> {
                String right = withNumbers(formula, variant);
                List<String> names = formula.variables();
                yield knows
                        ? right
                        : pick(
                                List.of("2 * (" + right + ")", "1 / (" + right + ")", String.join(" * ", names)),
                                random);
            }
            case Prediction unused -> throw new IllegalArgumentException("A prediction has no right answer");
            default -> throw new IllegalArgumentException(question.id());
        };
    }

    static String rounded(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Setting nearly(Control control, Setting right, Random random) {
        double off = random.nextDouble(0.08, 0.3) * (random.nextBoolean() ? 1 : -1);
        if (control instanceof Control.Slider slider && right instanceof Setting.Amount(double value)) {
            double moved = value + off * (slider.max() - slider.min());
            return slider.accept(new Setting.Amount(Math.clamp(moved, slider.min(), slider.max())));
        }
        if (control instanceof Control.Handle handle && right instanceof Setting.Point(double x, double y)) {
            Vec moved = handle.within().clamp(new Vec(x + 4 * off, y + random.nextDouble(-1, 1)));
            return new Setting.Point(moved.x(), moved.y());
        }
        if (control instanceof Control.Typed && right instanceof Setting.Word(String formula)) {
            return new Setting.Word(
                    pick(List.of("-(%s)", "2 * (%s)", "(%s) / 2"), random).formatted(formula));
        }
        return control.initial();
    }

    private static String choose(ChoiceQuestion question, boolean knows, Random random) {
        List<ChoiceQuestion.Option> options = question.options().stream()
                .filter(option -> option.correct() == knows)
                .toList();
        return question.answer(knows || options.isEmpty() ? options : List.of(pick(options, random)));
    }

    private static String calculate(NumberQuestion question, Variant variant, boolean knows, Random random) {
        double right = question.answer().evaluate(variant.values());
        var slips = new ArrayList<Double>();
        question.mistakes().forEach(mistake -> slips.add(mistake.answer().evaluate(variant.values())));
        slips.addAll(List.of(2 * right, right / 2));
        slips.removeIf(slip -> !Double.isFinite(slip));
        return knows ? rounded(right, 5) : rounded(pick(slips, random), 3);
    }

    /** A student cannot name the step's {@code given}, so those become their values. */
    private static String withNumbers(FormulaQuestion question, Variant variant) {
        return NAME.matcher(question.answer().text()).replaceAll(name -> {
            Double value = question.variables().contains(name.group())
                    ? null
                    : variant.values().get(name.group());
            return value == null ? name.group() : "(" + value + ")";
        });
    }

    /** Favours the first, as a class favours one mistake. */
    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(Math.min(random.nextInt(choices.size()), random.nextInt(choices.size())));
    }
}
