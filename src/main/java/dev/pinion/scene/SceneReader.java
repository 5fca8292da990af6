package dev.pinion.scene;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Bounds;
import dev.pinion.scene.part.DeclaredNames;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a scene from YAML. */
public final class SceneReader {
    private static final int MAX_PARTS = 300;
    private static final List<String> OVERLAYS = List.of(
            "samples",
            "control-polygon",
            "normals",
            "pieces",
            "band",
            "contacts",
            "forces",
            "anchors",
            "velocity",
            "trails",
            "pitch",
            "slip");
    private static final Set<String> NOT_INHERITED = Set.of("goals", "collect", "solution", "wrong", "extends");
    private static final Bounds DEFAULT_VIEW = new Bounds(0, 0, 8, 5);

    private final YamlNode.Mapping source;
    private final Fields fields;
    private final Diagnostics diagnostics;
    private final TermLimit lessonLimit;
    private final int errorsBefore;
    private final Identifiers identifiers = new Identifiers();
    private final Map<String, Definition> definitions = new LinkedHashMap<>();

    private SceneReader(YamlNode.Mapping source, TermLimit lessonLimit, Diagnostics diagnostics) {
        this.lessonLimit = lessonLimit;
        this.source = source;
        this.fields = new Fields(source, "the scene", diagnostics);
        this.diagnostics = diagnostics;
        this.errorsBefore = diagnostics.errorsReported();
    }

    /** The scene, unless it has a mistake. Resolve {@code extends} first, with {@link #extend}. */
    public static Optional<Scene> read(YamlNode.Mapping source, Diagnostics diagnostics) {
        return read(source, new TermLimit(), diagnostics);
    }

    /** The same for one of a lesson's scenes. */
    public static Optional<Scene> read(YamlNode.Mapping source, TermLimit lessonLimit, Diagnostics diagnostics) {
        diagnostics.check(() -> lessonLimit.spendOnText(source));
        return lessonLimit.isExceeded() ? Optional.empty() : new SceneReader(source, lessonLimit, diagnostics).scene();
    }

    /** The child laid over its parent: maps merge key by key, and a written {@code null} removes a key. */
    public static YamlNode.Mapping extend(YamlNode.Mapping parent, YamlNode.Mapping child) {
        Map<String, YamlNode.Entry> inherited = new LinkedHashMap<>(parent.entries());
        inherited.keySet().removeAll(NOT_INHERITED);
        Map<String, YamlNode.Entry> merged = merge(inherited, child);
        merged.remove("extends");
        return new YamlNode.Mapping(Collections.unmodifiableMap(merged), child.position());
    }

    private static Map<String, YamlNode.Entry> merge(Map<String, YamlNode.Entry> parent, YamlNode.Mapping child) {
        Map<String, YamlNode.Entry> merged = new LinkedHashMap<>(parent);
        for (YamlNode.Entry entry : child.entries().values()) {
            YamlNode.Entry older = merged.get(entry.key());
            if (entry.value() instanceof YamlNode.Null none) {
                if (none.written()) {
                    merged.remove(entry.key());
                }
            } else if (older != null
                    && older.value() instanceof YamlNode.Mapping below
                    && entry.value() instanceof YamlNode.Mapping above) {
                var both = new YamlNode.Mapping(merge(below.entries(), above), above.position());
                merged.put(entry.key(), new YamlNode.Entry(entry.key(), entry.position(), both));
            } else {
                merged.put(entry.key(), entry);
            }
        }
        return merged;
    }

    private Optional<Scene> scene() {
        fields.optional("extends")
                .ifPresent(node -> diagnostics.error(node.position(), "'extends' needs an earlier step with a scene"));
        claimNames();
        Variant first = Givens.draw(fields, 0, diagnostics);
        Map<String, Control> controls = controls(first);
        Scene.Plan plan = plan(controls);
        // Past a part or control that failed, every expression that names it would be reported as well.
        boolean whole = plan.parts().keySet().equals(declared("parts").keySet())
                && controls.keySet().equals(declared("controls").keySet());
        fields.optional("view");
        fields.optional("wrong");
        if (fields.optional("solution").isEmpty() && !plan.goals().isEmpty()) {
            diagnostics.error(
                    plan.goals().values().iterator().next().position(),
                    "a scene with goals needs a 'solution', so that it can be proved solvable");
        }
        fields.rejectUnknown();
        if (!whole) {
            return Optional.empty();
        }
        Set<String> restarting = new HashSet<>(ExpressionCheck.run(plan, names(first, plan, controls), diagnostics));
        onlyKit(controls).ifPresent(restarting::add);

        List<Variant> variants = new ArrayList<>();
        Map<Map<String, Double>, Scene.Edition> editions = new HashMap<>();
        for (int index = 0; index < Variant.COUNT && (index == 0 || !failed()); index++) {
            Variant variant = Givens.draw(fields, index, diagnostics);
            variants.add(variant);
            editions.computeIfAbsent(variant.values(), values -> edition(variant, plan));
        }
        return failed() ? Optional.empty() : Optional.of(new Scene(plan, new Variants(variants), editions, restarting));
    }

    private Optional<String> onlyKit(Map<String, Control> controls) {
        List<Control.Kit> kits = controls.values().stream()
                .filter(Control.Kit.class::isInstance)
                .map(Control.Kit.class::cast)
                .toList();
        kits.stream().skip(1).forEach(extra -> diagnostics.error(extra.position(), "a scene may have only one kit"));
        return kits.stream().map(Control.Kit::id).findFirst();
    }

    private void claimNames() {
        fields.map("given", entry -> claim(Identifiers.name(entry.key(), entry.position()), "a given", entry));
        fields.map("define", entry -> {
            Definition definition = Definition.read(entry);
            definitions.put(claim(definition.name(), "a definition", entry), definition);
            return definition;
        });
        fields.map("controls", entry -> {
            if (entry.value().mapping().get("arguments").isPresent()) {
                Identifiers.requireFreeFunctionName(entry.key(), entry.position());
            }
            return claim(Identifiers.name(entry.key(), entry.position()), "a control", entry);
        });
        fields.map("parts", entry -> claim(Identifiers.id(entry), "a part", entry));
    }

    private String claim(String name, String what, YamlNode.Entry entry) {
        identifiers.claim(name, what, entry.position());
        return name;
    }

    private Scene.Plan plan(Map<String, Control> controls) {
        DeclaredNames declaredNames = declaredNames(controls);
        boolean tooMany = declaredNames.parts().size() > MAX_PARTS;
        if (tooMany) {
            diagnostics.error(fields.required("parts").position(), "a scene may have at most " + MAX_PARTS + " parts");
        }
        return new Scene.Plan(
                source,
                fields.text("description", ""),
                fields.list("overlays", node -> node.oneOf(OVERLAYS)),
                SceneOptions.read(fields, declaredNames),
                definitions,
                tooMany ? Map.of() : fields.map("parts", entry -> Part.read(entry, declaredNames, diagnostics)),
                readouts(),
                fields.map("goals", entry -> Goal.read(entry, diagnostics)),
                fields.optional("collect", node -> Experiment.read(node, diagnostics)));
    }

    private Map<String, Readout> readouts() {
        Map<String, Readout> readouts = fields.map("readouts", entry -> Readout.read(entry, diagnostics));
        readouts.values().stream()
                .filter(Readout::score)
                .skip(1)
                .forEach(extra -> diagnostics.error(extra.position(), "only one readout can be the scene's score"));
        return readouts;
    }

    private DeclaredNames declaredNames(Map<String, Control> controls) {
        Map<String, String> types = new LinkedHashMap<>();
        declared("parts")
                .forEach((id, part) -> types.put(
                        id,
                        part instanceof YamlNode.Mapping map
                                        && map.get("type").orElse(null) instanceof YamlNode.Scalar type
                                ? type.value()
                                : ""));
        Map<String, List<String>> choices = new HashMap<>();
        Set<String> handles = new HashSet<>();
        for (Control control : controls.values()) {
            if (control instanceof Control.Choice choice) {
                choices.put(choice.id(), choice.options());
            } else if (control instanceof Control.Handle) {
                handles.add(control.id());
            }
        }
        return new DeclaredNames(types, choices, handles);
    }

    private Scene.Edition edition(Variant variant, Scene.Plan plan) {
        Diagnostics own = new Diagnostics();
        Fields scene = fields.reportingTo(own);
        Scope givens = SceneScope.ofGivens(variant, definitions, termCounter(variant));
        Map<String, Control> controls = scene.map("controls", entry -> ControlReader.read(entry, variant, givens, own));
        ScriptReader scripts = new ScriptReader(variant, givens, controls, plan.parts(), own);
        if (!failed() && !own.hasErrors()) {
            ExpressionCheck.limits(plan, names(variant, plan, controls), own);
        }
        var edition = new Scene.Edition(
                scene.optional("view", node -> view(node, givens)).orElse(DEFAULT_VIEW),
                controls,
                scene.optional("solution", node -> scripts.read(node, "the solution"))
                        .orElse(null),
                scene.list("wrong", node -> new Scene.Wrong(scripts.read(node, "this wrong entry"), node.position())));
        String aside = variant.index() == 0 ? "" : variant.aside();
        own.all()
                .forEach(found ->
                        diagnostics.add(new Diagnostic(found.severity(), found.position(), found.message() + aside)));
        return edition;
    }

    private static Bounds view(YamlNode node, Scope givens) {
        Bounds view = Values.bounds(node, givens);
        if (!Limits.SIZE.allow(view.width()) || !Limits.SIZE.allow(view.height())) {
            throw node.error("the view must be from 1 mm to 10 km wide and high");
        }
        return view;
    }

    private Map<String, Control> controls(Variant variant) {
        return fields.map(
                "controls",
                entry -> ControlReader.read(
                        entry, variant, SceneScope.ofGivens(variant, definitions, termCounter(variant)), diagnostics));
    }

    private SceneScope names(Variant variant, Scene.Plan plan, Map<String, Control> controls) {
        return new SceneScope(
                new SceneScope.Declared(variant, definitions, plan.parts(), termCounter(variant)),
                new ControlValues(controls, Map.of()));
    }

    /** The further variants have the same terms. */
    private Runnable termCounter(Variant variant) {
        return variant.index() == 0 ? () -> lessonLimit.spend(source.position()) : () -> {};
    }

    private Map<String, YamlNode> declared(String section) {
        return fields.map(section, YamlNode.Entry::value);
    }

    private boolean failed() {
        return diagnostics.errorsReported() > errorsBefore;
    }
}
