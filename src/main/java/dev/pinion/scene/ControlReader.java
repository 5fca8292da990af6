package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.Range;
import dev.pinion.formula.Scope;
import dev.pinion.formula.Truth;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.kit.KitRules;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.Suggestions;
import dev.pinion.source.YamlNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a control for one variant. Its kind is told by its keys. */
final class ControlReader {
    private static final Pattern KEY_CODE = Pattern.compile(
            "Key[A-Z]|Digit\\d|Arrow(Left|Right|Up|Down)|Space|Enter|(Shift|Control)(Left|Right)|Comma|Period|Slash");

    private final String id;
    private final String label;
    private final Fields fields;
    private final Variant variant;
    private final Scope givens;
    private final Diagnostics diagnostics;

    private ControlReader(YamlNode.Entry entry, Variant variant, Scope givens, Diagnostics diagnostics) {
        this.id = entry.key();
        this.fields = new Fields(entry.value(), "the control '" + id + "'", diagnostics);
        this.label = variant.fill(fields.text("label", id));
        this.variant = variant;
        this.givens = givens;
        this.diagnostics = diagnostics;
    }

    static Control read(YamlNode.Entry entry, Variant variant, Scope givens, Diagnostics diagnostics) {
        ControlReader reader = new ControlReader(entry, variant, givens, diagnostics);
        Control control = reader.control();
        reader.fields.rejectUnknown();
        return control;
    }

    /** Reads one entry of a {@code set}. */
    static Setting setting(
            Map<String, Control> controls,
            YamlNode.Entry entry,
            Variant variant,
            Scope givens,
            Diagnostics diagnostics) {
        Control control = controls.get(entry.key());
        if (control == null) {
            throw new SourceException(
                    entry.position(),
                    "there is no control '" + entry.key() + "'" + Suggestions.advice(entry.key(), controls.keySet()));
        }
        return setting(control, entry.value(), variant, givens, diagnostics);
    }

    /** Reads a value for the control, in the form that its kind takes, and has the control accept it. */
    private static Setting setting(
            Control control, YamlNode node, Variant variant, Scope givens, Diagnostics diagnostics) {
        Setting offered = switch (control) {
            case Control.Slider ignored -> new Setting.Amount(Values.number(node, givens));
            case Control.Choice choice -> new Setting.Word(option(choice, node, variant, givens));
            case Control.Switch ignored ->
                new Setting.Flag(Truth.holds(Formula.read(node).compile(givens)));
            case Control.Typed ignored ->
                new Setting.Word(variant.fill(node.text()).strip());
            case Control.Kit ignored -> new KitReader(givens, diagnostics).build(node);
            case Control.Handle ignored -> {
                Vec point = Values.point(node, givens);
                yield new Setting.Point(point.x(), point.y());
            }
        };
        try {
            return control.accept(offered);
        } catch (RefusedException refused) {
            if (control instanceof Control.Kit) {
                // An error would stop the preview, in which the teacher is to build the next solution.
                diagnostics.warning(
                        node.position(),
                        "this build does not fit the kit, so some of it cannot be used. " + refused.getMessage());
                return control.keep(offered).orElseThrow();
            }
            Position at = refused.getCause() instanceof FormulaException mistake
                    ? node.scalar().positionOf(mistake.offset())
                    : node.position();
            String found = offered instanceof Setting.Amount(double value) ? ", not " + Numbers.format(value) : "";
            throw new SourceException(at, refused.getMessage() + found);
        }
    }

    /** An option as written or, among numbers, an expression that comes to one of them. */
    private static String option(Control.Choice choice, YamlNode node, Variant variant, Scope givens) {
        String written = variant.fill(node.text());
        if (choice.options().contains(written) || ControlValues.amounts(choice).isEmpty()) {
            return written;
        }
        double wanted = Values.number(node, givens);
        List<Double> amounts = ControlValues.amounts(choice);
        return IntStream.range(0, amounts.size())
                .filter(i -> Math.abs(amounts.get(i) - wanted) <= 1e-9 * Math.abs(wanted))
                .mapToObj(choice.options()::get)
                .findFirst()
                .orElse(written);
    }

    private Control control() {
        if (fields.has("kit")) {
            KitRules rules = new KitReader(givens, diagnostics).rules(fields);
            return starting(
                    initial -> new Control.Kit(id, label, rules, fields.position(), initial), Setting.Build.EMPTY);
        }
        if (fields.has("arguments")) {
            return typed();
        }
        if (fields.has("options")) {
            return choice();
        }
        if (fields.has("min") || fields.has("max") || fields.has("step")) {
            return slider();
        }
        YamlNode value = fields.has("hold") ? fields.optional("value").orElse(null) : fields.required("value");
        if (value instanceof YamlNode.Sequence) {
            Bounds within = fields.optional("within", node -> Values.bounds(node, givens))
                    .orElse(new Bounds(-100, -100, 100, 100));
            return starting(initial -> new Control.Handle(id, label, within, initial), new Setting.Point(0, 0));
        }
        if (value == null || value.text().matches("(?i)true|false")) {
            return toggle();
        }
        throw new SourceException(
                fields.position(),
                "the control '" + id + "' needs 'min' and 'max' (a slider), 'options' (a choice), 'arguments' (a "
                        + "formula), 'kit' (parts to place), or a value that is true or false (a switch) or [x, y] (a handle)");
    }

    private Control slider() {
        double min = Values.number(fields.required("min"), givens);
        double max = Values.number(fields.required("max"), givens);
        if (min >= max) {
            throw fields.required("max").error("'max' must be greater than 'min'");
        }
        double step = fields.optional("step", node -> Values.step(node, max - min, givens))
                .orElse(Values.roundStep(max - min));
        String unit = fields.text("unit", "");
        return starting(
                initial -> new Control.Slider(id, label, min, max, step, unit, initial), new Setting.Amount(min));
    }

    private Control choice() {
        YamlNode list = fields.required("options");
        List<String> options =
                list.list().stream().map(option -> variant.fill(option.text())).toList();
        if (options.isEmpty() || Set.copyOf(options).size() < options.size()) {
            throw list.error("a choice needs options that all differ");
        }
        return starting(
                initial -> new Control.Choice(id, label, options, initial), new Setting.Word(options.getFirst()));
    }

    private Control toggle() {
        boolean hold = fields.flag("hold", false);
        String key = fields.optional("key", ControlReader::keyCode).orElse(null);
        return starting(initial -> new Control.Switch(id, label, hold, key, initial), new Setting.Flag(false));
    }

    private static String keyCode(YamlNode node) {
        if (!KEY_CODE.matcher(node.text()).matches()) {
            throw node.expected("a browser key code such as ArrowLeft, Space, KeyA or Digit1");
        }
        return node.text();
    }

    private Control typed() {
        List<String> arguments = Identifiers.parameters(fields.required("arguments"));
        Map<String, Range> ranges = new HashMap<>(fields.map("ranges", entry -> {
            if (!arguments.contains(entry.key())) {
                throw new SourceException(
                        entry.position(),
                        "'" + entry.key() + "' is no argument" + Suggestions.advice(entry.key(), arguments));
            }
            return Range.read(entry.value());
        }));
        arguments.forEach(argument -> ranges.putIfAbsent(argument, Range.DEFAULT));
        Control.Typed.Answer answer = fields.optional("answer", node -> answer(node, Map.copyOf(ranges)))
                .orElse(null);
        return starting(initial -> new Control.Typed(id, label, arguments, answer, initial), new Setting.Word("0"));
    }

    private static Control.Typed.Answer answer(YamlNode node, Map<String, Range> ranges) {
        Formula formula = Formula.read(node);
        if (!formula.agreesWith(formula, ranges)) {
            throw node.error("the answer has no value anywhere in its 'ranges'");
        }
        return new Control.Typed.Answer(formula, ranges);
    }

    private Control starting(Function<Setting, Control> control, Setting fallback) {
        Control blank = control.apply(fallback);
        return fields.optional("value", node -> control.apply(setting(blank, node, variant, givens, diagnostics)))
                .orElse(blank);
    }
}
