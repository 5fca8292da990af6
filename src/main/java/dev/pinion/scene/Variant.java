package dev.pinion.scene;

import dev.pinion.formula.Numbers;
import dev.pinion.formula.Template;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One draw of a step's {@code given} values.
 *
 * @param index from 0 to 31; used as a seed, it gives this variant again
 */
public record Variant(int index, Map<String, Double> values) {
    public static final int COUNT = 32;

    /** The only variant of a step that gives no values. */
    public static final Variant NONE = new Variant(0, Map.of());

    public String fill(String text) {
        return Template.fill(text, values);
    }

    /** "small = 0.3, big = 1.2" */
    public String describe() {
        return values.entrySet().stream()
                .map(given -> given.getKey() + " = " + Numbers.format(given.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** The end of a message about this variant; empty if the step has no other. */
    public String aside() {
        return values.isEmpty() ? "" : " (variant " + index + ": " + describe() + ")";
    }
}
