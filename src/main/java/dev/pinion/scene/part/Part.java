package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One part of a scene.
 *
 * @param numbers its number fields by name, which expressions may read back
 * @param offers the properties that it has only while running
 * @param uses every expression in it
 */
public record Part(
        String id,
        PartType type,
        Position position,
        Look look,
        PartSpec spec,
        Map<String, Formula> numbers,
        Set<String> offers,
        List<ExpressionUse> uses) {

    /** The label may hold {@code {{ }}}. */
    public record Look(@Nullable String label, @Nullable Selection<String> color, Condition visible) {}

    public static Part read(YamlNode.Entry entry, DeclaredNames declaredNames, Diagnostics diagnostics) {
        Fields fields = new Fields(entry.value(), "the part '" + entry.key() + "'", diagnostics);
        PartType type = PartType.read(fields.required("type"));
        PartFields own = new PartFields(entry.key(), fields, declaredNames);
        Look look = new Look(
                fields.optional("label", YamlNode::text).orElse(null), own.colour(), own.condition("visible", true));
        PartSpec spec = type.spec(own);
        fields.rejectUnknown();
        return new Part(entry.key(), type, entry.position(), look, spec, own.numbers(), own.offers(), own.uses());
    }
}
