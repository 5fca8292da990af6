package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a {@code solution} or a {@code wrong} entry for one variant. */
record ScriptReader(
        Variant variant,
        Scope givens,
        Map<String, Control> controls,
        Map<String, Part> parts,
        Diagnostics diagnostics) {

    Script read(YamlNode node, String owner) {
        Fields fields = new Fields(node, owner, diagnostics);
        Map<String, Setting> settings = settings(fields);
        List<Script.Timed> inputs = fields.list("inputs", this::inputs).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Script.Timed::tick))
                .toList();
        fields.rejectUnknown();
        return new Script(settings, inputs);
    }

    private Map<String, Setting> settings(Fields fields) {
        return fields.map("set", entry -> ControlReader.setting(controls, entry, variant, givens, diagnostics));
    }

    private List<Script.Timed> inputs(YamlNode node) {
        Fields fields = new Fields(node, "this input", diagnostics);
        int tick = ticks(fields.required("at"));
        List<Script.Timed> inputs = new ArrayList<>();
        settings(fields)
                .forEach((control, setting) -> inputs.add(new Script.Timed(tick, new Input.Set(control, setting))));
        fields.optional("move", move -> Values.point(move, givens))
                .ifPresent(move -> inputs.add(new Script.Timed(tick, new Input.Move(move.x(), move.y()))));
        fields.optional("drag").ifPresent(part -> {
            String id = part.oneOf(parts.keySet());
            Vec to = Values.point(fields.required("to"), givens);
            int held = fields.optional("for", this::ticks).orElse(SceneOptions.TICKS_PER_SECOND);
            inputs.add(new Script.Timed(tick, new Input.Drag(id, to.x(), to.y())));
            inputs.add(new Script.Timed(tick + Math.max(held, 1), new Input.Release(id)));
        });
        fields.rejectUnknown();
        if (Stream.of("set", "move", "drag").noneMatch(fields::has)) {
            throw node.error("an input needs 'set', 'move' or 'drag'");
        }
        return inputs;
    }

    private int ticks(YamlNode seconds) {
        return SceneOptions.ticks(
                new Quantity("the time", Formula.read(seconds), new Limits(0, SceneOptions.MAX_SECONDS)).value(givens));
    }
}
