package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Scope;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.YamlNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/** Reads numbers that are settled as soon as the variant is. */
final class Values {
    private static final double MAX_STEPS = 1e9;

    private Values() {}

    static double number(YamlNode node, Scope scope) {
        return number(node, scope, Limits.ANY);
    }

    static double number(YamlNode node, Scope scope, Limits limits) {
        return new Quantity("this", Formula.read(node), limits).value(scope);
    }

    static Vec point(YamlNode node, Scope scope) {
        return Pair.read(node, "this coordinate", Limits.COORDINATE, Set.of()).value(scope);
    }

    static Bounds bounds(YamlNode node, Scope scope) {
        List<Double> sides =
                node.list().stream().map(side -> number(side, scope)).toList();
        if (sides.size() != 4) {
            throw node.expected("[left, bottom, right, top]");
        }
        Bounds bounds = new Bounds(sides.get(0), sides.get(1), sides.get(2), sides.get(3));
        if (bounds.width() < 0 || bounds.height() < 0) {
            throw node.error("the order is [left, bottom, right, top], so each of the last two must be the greater");
        }
        return bounds;
    }

    static double step(YamlNode node, double span, Scope scope) {
        double step = number(node, scope);
        if (step <= 0 || span / step > MAX_STEPS) {
            throw node.error("'step' must be above 0, and cut the range into at most a billion steps");
        }
        return step;
    }

    /** The power of ten that cuts the span into 100 to 999 steps. */
    static double roundStep(double span) {
        return BigDecimal.ONE
                .scaleByPowerOfTen((int) Math.floor(StrictMath.log10(span)) - 2)
                .doubleValue();
    }
}
