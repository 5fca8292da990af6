package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Scope;
import java.util.List;
import java.util.Locale;

/** A word-valued field such as {@code method}: one fixed word, or a choice control's options and its index. */
public record Selection<T>(List<T> options, Formula index) {
    public T value(Scope scope) {
        return options.get((int) index.compile(scope).getAsDouble());
    }

    /** How a constant is written in a lesson: TWO_PINS is two-pins. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
