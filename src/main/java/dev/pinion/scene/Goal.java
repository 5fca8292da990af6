package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.YamlNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to achieve in the simulation.
 *
 * @param text Markdown, like the hints
 * @param hold seconds for which {@code when} must stay true
 * @param trials how many other variants the same settings and inputs must also pass
 * @param after the task that must be done before this one shows
 */
public record Goal(
        String id,
        String text,
        Formula when,
        Quantity hold,
        @Nullable Formula unless,
        boolean handsOff,
        int trials,
        boolean optional,
        List<String> hints,
        @Nullable String after,
        Position position) {

    private static final int MAX_TRIALS = 20;

    static Goal read(YamlNode.Entry entry, Diagnostics diagnostics) {
        Fields fields = new Fields(entry.value(), "the goal '" + entry.key() + "'", diagnostics);
        Formula hold = fields.optional("for", Formula::read).orElse(Formula.at(entry.position(), "0"));
        Goal goal = new Goal(
                Identifiers.id(entry),
                fields.required("text").text(),
                Formula.read(fields.required("when")),
                new Quantity("'for'", hold, new Limits(0, SceneOptions.MAX_SECONDS)),
                fields.optional("unless", Formula::read).orElse(null),
                fields.flag("handsOff", false),
                fields.optional("trials", node -> node.wholeNumber(0, MAX_TRIALS))
                        .orElse(0),
                fields.flag("optional", false),
                fields.list("hints", YamlNode::text),
                fields.optional("after", YamlNode::text).orElse(null),
                entry.position());
        fields.rejectUnknown();
        return goal;
    }
}
