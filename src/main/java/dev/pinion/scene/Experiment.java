package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Numbers;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.YamlNode;

/**
 * A scene's {@code collect}: the one point that each run adds to the class's data.
 *
 * @param when the point is measured at the end of the first tick on which this holds and both axes have a value
 */
public record Experiment(Axis x, Axis y, Formula when, Position position) {

    /** One of the two quantities. Its unit is empty if there is none. */
    public record Axis(Formula value, String label, String unit) {

        /** "Speed (m/s)" */
        public String heading() {
            return unit.isEmpty() ? label : label + " (" + unit + ")";
        }

        /** "3.142 m/s" */
        public String amount(double measured) {
            return (Numbers.format(Numbers.toFourDigits(measured)).replace('-', '−') + " " + unit).strip();
        }
    }

    static Experiment read(YamlNode node, Diagnostics diagnostics) {
        for (YamlNode.Entry entry : node.mapping().entries().values()) {
            if (entry.key().matches("(?i).*(label|unit).*")) {
                throw new SourceException(
                        entry.position(),
                        "a label and a unit go with their axis, as in x: {value: ball.x, label: Distance, unit: m}");
            }
        }
        var fields = new Fields(node, "'collect'", diagnostics);
        var experiment = new Experiment(
                axis(fields, "x", diagnostics),
                axis(fields, "y", diagnostics),
                moment(fields.required("when")),
                fields.position());
        fields.rejectUnknown();
        return experiment;
    }

    /** "Radius = 0.3 m, Speed = 3.142 m/s" */
    public String describe(DataPoint point) {
        return "%s = %s, %s = %s".formatted(x.label(), x.amount(point.x()), y.label(), y.amount(point.y()));
    }

    private static Formula moment(YamlNode node) {
        Formula when = Formula.read(node);
        if (when.text().matches("[\\d.]+")) {
            throw node.error("'when' is a condition; for a time, write t >= " + when.text());
        }
        return when;
    }

    private static Axis axis(Fields experiment, String key, Diagnostics diagnostics) {
        YamlNode node = experiment.required(key);
        if (!(node instanceof YamlNode.Mapping)) {
            Formula value = Formula.read(node);
            return new Axis(value, value.text(), "");
        }
        var fields = new Fields(node, "the '" + key + "' of 'collect'", diagnostics);
        Formula value = Formula.read(fields.required("value"));
        var axis = new Axis(
                value,
                fields.optional("label", Experiment::shared).orElse(value.text()),
                fields.optional("unit", Experiment::shared).orElse(""));
        fields.rejectUnknown();
        return axis;
    }

    private static String shared(YamlNode node) {
        if (node.text().contains("{{")) {
            throw node.error("the whole class shares this text, so it cannot hold one student's value");
        }
        return node.text();
    }
}
