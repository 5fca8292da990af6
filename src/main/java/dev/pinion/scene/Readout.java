package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.YamlNode;
import org.jspecify.annotations.Nullable;

/**
 * A number shown beside the canvas.
 *
 * @param label may hold {@code {{ }}}
 * @param score whether it is the scene's score, of which each student's highest is kept
 * @param after the task that must be done before it shows
 */
public record Readout(
        String id,
        String label,
        Formula value,
        String unit,
        boolean plot,
        boolean score,
        @Nullable String after,
        Position position) {

    static Readout read(YamlNode.Entry entry, Diagnostics diagnostics) {
        Fields fields = new Fields(entry.value(), "the readout '" + entry.key() + "'", diagnostics);
        Readout readout = new Readout(
                Identifiers.id(entry),
                fields.text("label", entry.key()),
                Formula.read(fields.required("value")),
                fields.text("unit", ""),
                fields.flag("plot", false),
                fields.flag("score", false),
                fields.optional("after", YamlNode::text).orElse(null),
                entry.position());
        fields.rejectUnknown();
        return readout;
    }
}
