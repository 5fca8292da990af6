package dev.pinion.formula;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out a preview as a person would from the page: by the usual rules, and with no help from the parser. */
final class TexValue {
    private static final Pattern NUMBER = Pattern.compile("[\\d.]+");
    private static final Pattern FUNCTION = Pattern.compile("\\\\operatorname\\{(\\w+)}\\\\left\\(");
    private static final Pattern NAME = Pattern.compile("[a-z]");

    private final String tex;
    private final Map<String, Double> values;
    private int at;

    private TexValue(String tex, Map<String, Double> values) {
        this.tex = tex.replace(" ", "");
        this.values = values;
    }

    static double of(String tex, Map<String, Double> values) {
        var reader = new TexValue(tex, values);
        double value = reader.comparison();
        if (reader.at < reader.tex.length()) {
            throw new AssertionError("cannot read on at " + reader.at + " in " + reader.tex);
        }
        return value;
    }

    private double comparison() {
        double left = sum();
        return take("<") ? (left < sum() ? 1 : 0) : left;
    }

    private double sum() {
        double value = take("-") ? -product() : product();
        while (true) {
            if (take("+")) {
                value += take("-") ? -product() : product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = power();
        while (take("\\cdot") || take("\\times") || tex.startsWith("\\pi", at)) {
            value *= power();
        }
        return value;
    }

    private double power() {
        double base = atom();
        if (take("^\\circ")) {
            return base / 180 * Math.PI;
        }
        return take("^{") ? StrictMath.pow(base, until("}")) : base;
    }

    private double atom() {
        if (take("\\frac{")) {
            return until("}{") / until("}");
        } else if (take("\\sqrt{")) {
            return Math.sqrt(until("}"));
        } else if (take("\\left|")) {
            return Math.abs(until("\\right|"));
        } else if (take("\\left(")) {
            return until("\\right)");
        } else if (take("\\pi")) {
            return Math.PI;
        } else if (take("\\mathrm{e}")) {
            return Math.E;
        } else if (take("{")) {
            return ungrouped();
        }
        Matcher match = find(FUNCTION);
        if (match != null) {
            double x = until("\\right)");
            return switch (match.group(1)) {
                case "sin" -> StrictMath.sin(x);
                case "cos" -> StrictMath.cos(x);
                case "asin" -> StrictMath.asin(x);
                case "acos" -> StrictMath.acos(x);
                default -> throw new AssertionError(match.group());
            };
        }
        match = find(NUMBER);
        return match != null
                ? Double.parseDouble(match.group())
                : values.get(find(NAME).group());
    }

    /** Braces are not seen on the page, so what they hold must read as one thing without them. */
    private double ungrouped() {
        double value = atom();
        if (take("\\times10^{")) {
            value *= StrictMath.pow(10, until("}"));
            expect("}");
            if (!tex.startsWith("^\\circ", at)) {
                throw new AssertionError("a power of a number in standard form needs brackets: " + tex);
            }
            return value;
        }
        expect("}");
        return value;
    }

    private double until(String end) {
        double value = comparison();
        expect(end);
        return value;
    }

    private void expect(String text) {
        if (!take(text)) {
            throw new AssertionError("expected " + text + " at " + at + " in " + tex);
        }
    }

    private boolean take(String text) {
        boolean found = tex.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private Matcher find(Pattern pattern) {
        Matcher match = pattern.matcher(tex).region(at, tex.length());
        if (!match.lookingAt()) {
            return null;
        }
        at = match.end();
        return match;
    }
}
