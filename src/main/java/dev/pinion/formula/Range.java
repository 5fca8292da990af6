package dev.pinion.formula;

import dev.pinion.source.YamlNode;
import java.util.Map;

/** The values over which a variable is tried when two formulas are compared. */
public record Range(double low, double high) {
    public static final Range DEFAULT = new Range(0.5, 3);

    /** Reads {@code [low, high]}. */
    public static Range read(YamlNode node) {
        if (node.list().size() != 2) {
            throw node.expected("[low, high]");
        }
        double low = Formula.read(node.list().getFirst()).evaluate(Map.of());
        double high = Formula.read(node.list().getLast()).evaluate(Map.of());
        if (!(low < high && Double.isFinite(high - low))) {
            throw node.error("a range must go from a lower number to a higher one");
        }
        return new Range(low, high);
    }
}
