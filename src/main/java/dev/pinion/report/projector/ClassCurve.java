package dev.pinion.report.projector;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.Scope;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A formula in {@code x} that a teacher has typed over a class's points. */
public record ClassCurve(String text) {

    private static final List<String> VARIABLES = List.of("x");
    private static final int SAMPLES = 300;

    static ClassCurve checked(String typed) {
        var curve = new ClassCurve(typed.strip().replaceFirst("^y\\s*=(?!=)\\s*", ""));
        try {
            if (curve.formula().isCondition()) {
                throw new RefusedException("That is a comparison. Type what y equals, such as 2x.");
            }
        } catch (FormulaException unreadable) {
            throw new RefusedException("That is not a formula in x: " + unreadable.getMessage());
        }
        return curve;
    }

    /** Its values at evenly spaced x, both ends included. It has NaN where it has no finite value. */
    public double[] sample(double from, double to) {
        ToDoubleFunction<double[]> curve = formula().function(VARIABLES, Scope.of(Map.of()));
        return IntStream.rangeClosed(0, SAMPLES)
                .mapToDouble(i -> curve.applyAsDouble(new double[] {from + (to - from) * i / SAMPLES}))
                .map(y -> Double.isFinite(y) ? y : Double.NaN)
                .toArray();
    }

    private Formula formula() {
        return Formula.typed(text, VARIABLES);
    }
}
