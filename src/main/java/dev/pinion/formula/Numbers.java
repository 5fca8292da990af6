package dev.pinion.formula;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers for people. */
public final class Numbers {
    private static final MathContext SHOWN = new MathContext(6);

    private Numbers() {}

    /** Six significant digits, without trailing zeros; a larger whole number keeps all its digits. */
    public static String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : value > 0 ? "∞" : "-∞";
        }
        double size = Math.abs(value);
        BigDecimal shown = size >= 1e6 && size < 1e15
                ? BigDecimal.valueOf(Math.round(value))
                : BigDecimal.valueOf(value).round(SHOWN).stripTrailingZeros();
        return size == 0 || (size >= 1e-9 && size < 1e15) ? shown.toPlainString() : shown.toString();
    }

    /** For something measured, whose later digits are the simulation's error. */
    public static double toFourDigits(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue()
                : value;
    }

    /** The multiple of {@code step} above {@code start}, worked in decimal so that 0.2 + 0.1 is 0.3. */
    public static double stepped(double start, double step, long steps) {
        return BigDecimal.valueOf(step)
                .multiply(BigDecimal.valueOf(steps))
                .add(BigDecimal.valueOf(start))
                .doubleValue();
    }
}
