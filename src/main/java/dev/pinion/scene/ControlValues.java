package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.Scope;
import dev.pinion.formula.Truth;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.KitRules;
import dev.pinion.scene.kit.PlacedPart;
import dev.pinion.source.Suggestions;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The present setting of every control in one run, as expressions see it. */
public final class ControlValues {
    private final Map<String, Slot> slots = new LinkedHashMap<>();

    /** While it is not null, every {@code .correct} is true, and the labels of the wrong formulas that are asked go here. */
    private @Nullable Set<String> assumedCorrect;

    /** Throws a {@link RefusedException} if a setting is not one that its control takes. */
    public ControlValues(Map<String, Control> controls, Map<String, Setting> settings) {
        controls.forEach((id, control) -> slots.put(id, new Slot(control)));
        settings.forEach(this::set);
    }

    /** Changes a control, and returns the setting that it took. */
    public Setting set(String control, Setting offered) {
        Setting accepted = accept(control, offered);
        slot(control).take(accepted);
        return accepted;
    }

    /** The setting that the control would take. */
    public Setting accept(String control, Setting offered) {
        return slot(control).control.accept(offered);
    }

    public Map<String, Setting> settings() {
        Map<String, Setting> settings = new LinkedHashMap<>();
        slots.forEach((id, slot) -> settings.put(id, slot.setting));
        return Collections.unmodifiableMap(settings);
    }

    /** The labels of the wrong formulas but for which a false condition would hold. Empty if it has another reason. */
    public Set<String> wrongFormulasBehind(DoubleSupplier condition) {
        for (Slot slot : slots.values()) {
            if (slot.isWrong()) {
                Set<String> asked = new LinkedHashSet<>();
                assumedCorrect = asked;
                try {
                    return Truth.holds(condition) ? asked : Set.of();
                } finally {
                    assumedCorrect = null;
                }
            }
        }
        return Set.of();
    }

    Set<String> ids() {
        return slots.keySet();
    }

    /** Of a typed formula's text, which has at most so many terms. */
    int length(String id) {
        return slot(id).setting instanceof Setting.Word(String text) ? text.length() : 0;
    }

    /** An empty property stands for the control itself. */
    DoubleSupplier value(String id, String property) {
        Slot slot = slot(id);
        Map<String, DoubleSupplier> readings = slot.readings();
        DoubleSupplier reading = readings.get(property);
        if (reading != null) {
            return reading;
        }
        if (slot.control instanceof Control.Typed typed) {
            throw new Scope.NameException(
                    property.equals("correct")
                            ? "'" + id + "' needs an 'answer' to offer .correct"
                            : "'" + id + "' is a formula; call it as " + id + "(" + String.join(", ", typed.arguments())
                                    + ")");
        }
        List<String> known = readings.keySet().stream()
                .map(key -> key.isEmpty() ? id : id + "." + key)
                .sorted()
                .toList();
        String asked = property.isEmpty() ? id : id + "." + property;
        throw new Scope.NameException("'" + asked + "' is not a number; use " + String.join(" or ", known));
    }

    Optional<DoubleSupplier> call(String id, List<Scope.Argument> arguments) {
        Slot slot = slot(id);
        if (!(slot.control instanceof Control.Typed typed)) {
            return Optional.empty();
        }
        Scope.NameException.unlessCount(typed.arguments().size(), id, arguments);
        List<DoubleSupplier> compiled =
                arguments.stream().map(Scope.Argument::compile).toList();
        double[] values = new double[compiled.size()];
        return Optional.of(() -> {
            for (int i = 0; i < values.length; i++) {
                values[i] = compiled.get(i).getAsDouble();
            }
            return slot.function.applyAsDouble(values);
        });
    }

    /** The options as numbers, or nothing if any is a word. */
    static List<Double> amounts(Control.Choice choice) {
        try {
            return choice.options().stream()
                    .map(option -> Formula.parse(option).evaluate(Map.of()))
                    .toList();
        } catch (FormulaException word) {
            return List.of();
        }
    }

    private Slot slot(String id) {
        Slot slot = slots.get(id);
        if (slot == null) {
            throw new RefusedException("there is no control '" + id + "'" + Suggestions.advice(id, ids()));
        }
        return slot;
    }

    private final class Slot {
        private final Control control;
        private Setting setting;
        /** The amount, the truth, the option's index, a handle's x, or whether a formula is correct. */
        private double first;
        /** A handle's y, or the option as a number. */
        private double second;

        private ToDoubleFunction<double[]> function = arguments -> Double.NaN;

        Slot(Control control) {
            this.control = control;
            this.setting = control.initial();
            take(setting);
        }

        void take(Setting accepted) {
            setting = accepted;
            switch (accepted) {
                case Setting.Amount(double value) -> first = value;
                case Setting.Flag(boolean value) -> first = Truth.of(value);
                case Setting.Point(double x, double y) -> {
                    first = x;
                    second = y;
                }
                case Setting.Word(String word) -> take(word);
                case Setting.Build ignored -> {}
            }
        }

        private void take(String word) {
            if (control instanceof Control.Choice choice) {
                int index = choice.options().indexOf(word);
                List<Double> amounts = amounts(choice);
                first = index;
                second = amounts.isEmpty() ? index : amounts.get(index);
            } else if (control instanceof Control.Typed typed) {
                Formula formula = typed.read(word);
                Control.Typed.Answer answer = typed.answer();
                function = formula.function(typed.arguments(), Scope.of(Map.of()));
                first = Truth.of(answer != null && formula.agreesWith(answer.formula(), answer.ranges()));
            }
        }

        boolean isWrong() {
            return control instanceof Control.Typed typed && typed.answer() != null && first == 0;
        }

        private double correct() {
            if (assumedCorrect != null && isWrong()) {
                assumedCorrect.add(control.label());
                return 1;
            }
            return first;
        }

        Map<String, DoubleSupplier> readings() {
            return switch (control) {
                case Control.Handle ignored -> Map.of("x", () -> first, "y", () -> second);
                case Control.Typed typed -> typed.answer() == null ? Map.of() : Map.of("correct", this::correct);
                case Control.Choice choice -> choiceReadings(choice);
                case Control.Kit kit -> kitReadings(kit);
                default -> Map.of("", () -> first);
            };
        }

        /** {@code build.plank} counts the planks that are placed, and {@code build.count} all the parts. */
        private Map<String, DoubleSupplier> kitReadings(Control.Kit kit) {
            List<PlacedPart> build = ((Setting.Build) setting).parts();
            Map<String, DoubleSupplier> readings = new HashMap<>();
            int total = 0;
            for (KitPartType type : kit.rules().allowances().keySet()) {
                int count = KitRules.count(build, type) / type.placedEach();
                readings.put(type.word(), () -> count);
                total += count;
            }
            int all = total;
            readings.put("count", () -> all);
            return readings;
        }

        /** {@code how.solid} is true while that option is chosen. */
        private Map<String, DoubleSupplier> choiceReadings(Control.Choice choice) {
            Map<String, DoubleSupplier> readings = new HashMap<>();
            for (String option : choice.options()) {
                int index = choice.options().indexOf(option);
                readings.put(option.replaceAll("[- ]", "_"), () -> Truth.of(first == index));
            }
            readings.put("", () -> second);
            readings.put("index", () -> first);
            return readings;
        }
    }
}
