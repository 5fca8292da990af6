package dev.pinion.formula;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills {@code {{ expr }}} in text. Anything between the braces that is no such expression stays as typed. */
public final class Template {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([^{}]{1,1000})}}");

    private Template() {}

    public static String fill(String text, Map<String, Double> values) {
        return SLOT.matcher(text)
                .replaceAll(slot ->
                        Matcher.quoteReplacement(value(slot.group(1), values).orElse(slot.group())));
    }

    /** What the text between the braces shows, if it is an expression of these values. */
    public static Optional<String> value(String expression, Map<String, Double> values) {
        try {
            return Optional.of(Numbers.format(Formula.parse(expression).evaluate(values)));
        } catch (FormulaException notAnExpression) {
            return Optional.empty();
        }
    }
}
