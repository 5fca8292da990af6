package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.History;
import dev.pinion.formula.Scope;
import dev.pinion.formula.Truth;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.ExpressionUse;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartType;
import dev.pinion.source.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scope of a scene's expressions: givens, definitions, controls and parts. Before a run it knows what a part's fields
 * say; {@link #running} adds what instruments measure.
 */
public final class SceneScope implements Scope {
    public static final List<String> RUN_FUNCTIONS = Stream.concat(
                    History.FUNCTIONS.stream(), Stream.of("inside", "distance", "touching"))
            .toList();

    /** Characters of definitions within definitions. It keeps the compiler and the result within the stack. */
    private static final int MAX_DEPTH = 4_000;

    /** @param countTerm see {@link TermLimit} */
    record Declared(
            Variant variant, Map<String, Definition> definitions, Map<String, Part> parts, Runnable countTerm) {}

    private record Run(Probes probes, History history) {}

    /** Shared by a scope and the scopes of the definitions that it expands. */
    private static final class Tally {
        private final Set<String> controlsUsed = new HashSet<>();
        private int nodes;
        private long typedTerms;
        private int depth;
    }

    private final Declared declared;
    private final ControlValues controls;
    private final @Nullable Run run;
    private final Tally tally;
    private final List<String> expanding;

    SceneScope(Declared declared, ControlValues controls) {
        this(declared, controls, null, new Tally(), List.of());
    }

    private SceneScope(
            Declared declared, ControlValues controls, @Nullable Run run, Tally tally, List<String> expanding) {
        this.declared = declared;
        this.controls = controls;
        this.run = run;
        this.tally = tally;
        this.expanding = expanding;
    }

    /** The scope of numbers that no control may change: the givens, and definitions made from them. */
    static Scope ofGivens(Variant variant, Map<String, Definition> definitions, Runnable countTerm) {
        return new SceneScope(
                new Declared(variant, definitions, Map.of(), countTerm), new ControlValues(Map.of(), Map.of()));
    }

    public SceneScope running(Probes probes, History history) {
        return new SceneScope(declared, controls, new Run(probes, history), new Tally(), List.of());
    }

    public Variant variant() {
        return declared.variant();
    }

    /** How many terms the formulas compiled so far have, with those that they call. */
    public long terms() {
        return tally.nodes + tally.typedTerms;
    }

    /** The same without typed formulas, each of which is held only once. */
    public long termsHeld() {
        return tally.nodes;
    }

    /** The controls that the formulas compiled so far depend on. */
    Set<String> controlsUsed() {
        return tally.controlsUsed;
    }

    @Override
    public Optional<DoubleSupplier> value(String name) {
        int dot = name.indexOf('.');
        String owner = dot < 0 ? name : name.substring(0, dot);
        String property = dot < 0 ? "" : name.substring(dot + 1);
        Double given = variant().values().get(name);
        Definition definition = declared.definitions().get(name);
        Part part = declared.parts().get(owner);
        if (given != null) {
            return Optional.of(() -> given);
        } else if (definition != null) {
            return Optional.of(expand(definition, List.of()));
        } else if (controls.ids().contains(owner)) {
            tally.controlsUsed.add(owner);
            return Optional.of(controls.value(owner, property));
        } else if (part != null) {
            return Optional.of(property(part, property));
        } else if (name.equals("t")) {
            return Optional.of(run(name).probes().time());
        } else if (owner.equals("total") && Probes.TOTALS.contains(property)) {
            return Optional.of(run(name).probes().total(property));
        }
        return Optional.empty();
    }

    @Override
    public Optional<DoubleSupplier> call(String function, List<Argument> arguments) {
        Definition definition = declared.definitions().get(function);
        if (History.FUNCTIONS.contains(function)) {
            return Optional.of(run(function).history().call(function, arguments));
        } else if (RUN_FUNCTIONS.contains(function)) {
            NameException.unlessCount(2, function, arguments);
            return Optional.of(between(function, arguments.getFirst(), arguments.getLast()));
        } else if (definition != null && !definition.parameters().isEmpty()) {
            return Optional.of(expand(definition, arguments));
        } else if (controls.ids().contains(function)) {
            tally.controlsUsed.add(function);
            tally.typedTerms += controls.length(function);
            return controls.call(function, arguments);
        }
        return Optional.empty();
    }

    @Override
    public Collection<String> names() {
        List<String> names = new ArrayList<>(variant().values().keySet());
        names.addAll(declared.definitions().keySet());
        names.addAll(controls.ids());
        declared.parts().values().forEach(part -> properties(part).forEach(key -> names.add(part.id() + "." + key)));
        if (run != null) {
            names.add("t");
            names.addAll(RUN_FUNCTIONS);
            Probes.TOTALS.forEach(total -> names.add("total." + total));
        }
        return names;
    }

    @Override
    public void spend() {
        if (++tally.nodes > TermLimit.MAX_TERMS && !expanding.isEmpty()) {
            throw new NameException("the definitions expand to more than 300,000 terms");
        }
        declared.countTerm().run();
    }

    private DoubleSupplier property(Part part, String property) {
        String name = part.id() + "." + property;
        Formula field = part.numbers().get(property);
        if (part.offers().contains(property) && (run != null || field == null)) {
            return run(name).probes().property(part.id(), property);
        }
        if (field == null) {
            throw new NameException(
                    property.isEmpty()
                            ? "'" + part.id() + "' is a part; name one of its properties: "
                                    + String.join(", ", properties(part))
                            : "the " + part.type().word() + " '" + part.id() + "' has no '" + property + "'"
                                    + Suggestions.advice(property, properties(part)));
        }
        // A field that was read at the start keeps that value: if it says a.x, it means where a began.
        boolean settled = part.uses().stream()
                .anyMatch(use -> use.formula() == field && use.timing() == ExpressionUse.Timing.SETUP);
        return expand(name, field, Map.of(), settled ? null : run);
    }

    private static Set<String> properties(Part part) {
        Set<String> properties = new LinkedHashSet<>(part.offers());
        properties.addAll(part.numbers().keySet());
        return properties;
    }

    private DoubleSupplier between(String function, Argument first, Argument second) {
        String a = subject(first, function);
        String b = subject(second, function);
        if (function.equals("touching")) {
            Stream.of(a, b).forEach(this::requireTouchable);
            return run(function).probes().touching(a, b);
        }
        DoubleSupplier dx = difference(coordinate(a, "x"), coordinate(b, "x"));
        DoubleSupplier dy = difference(coordinate(a, "y"), coordinate(b, "y"));
        if (function.equals("distance")) {
            return () -> new Vec(dx.getAsDouble(), dy.getAsDouble()).length();
        }
        Part zone = declared.parts().get(b);
        if (zone == null || zone.type() != PartType.ZONE) {
            throw new NameException("'inside' takes a body and then a zone, and '" + b + "' is no zone");
        }
        DoubleSupplier width = coordinate(b, "width");
        DoubleSupplier height = coordinate(b, "height");
        return () -> Truth.of(Math.abs(dx.getAsDouble()) <= width.getAsDouble() / 2
                && Math.abs(dy.getAsDouble()) <= height.getAsDouble() / 2);
    }

    private static DoubleSupplier difference(DoubleSupplier a, DoubleSupplier b) {
        return () -> a.getAsDouble() - b.getAsDouble();
    }

    private String subject(Argument argument, String function) {
        String name =
                argument.name().orElseThrow(() -> new NameException("'" + function + "' takes the names of two parts"));
        if (!declared.parts().containsKey(name) && !controls.ids().contains(name)) {
            throw new NameException("there is no part '" + name + "'"
                    + Suggestions.advice(name, declared.parts().keySet()));
        }
        return name;
    }

    private void requireTouchable(String id) {
        Part part = declared.parts().get(id);
        if (part == null || !part.type().hasShape()) {
            throw new NameException("'touching' takes bodies, curves and zones, and '" + id + "' is none of them");
        }
    }

    private DoubleSupplier coordinate(String owner, String property) {
        return value(owner + "." + property).orElseThrow();
    }

    private DoubleSupplier expand(Definition definition, List<Argument> arguments) {
        NameException.unlessCount(definition.parameters().size(), definition.name(), arguments);
        Map<String, Supplier<DoubleSupplier>> bound = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            bound.put(definition.parameters().get(i), arguments.get(i)::compile);
        }
        return expand(definition.name(), definition.body(), bound, run);
    }

    private DoubleSupplier expand(
            String name, Formula body, Map<String, Supplier<DoubleSupplier>> bound, @Nullable Run within) {
        List<String> path = Stream.concat(expanding.stream(), Stream.of(name)).toList();
        if (expanding.contains(name)) {
            throw new NameException("'" + name + "' depends on itself: " + String.join(" → ", path));
        }
        int weight = body.text().length() + 40;
        tally.depth += weight;
        try {
            if (tally.depth > MAX_DEPTH) {
                throw new NameException("definitions are nested too deeply here");
            }
            return body.compile(new SceneScope(declared, controls, within, tally, path).with(bound));
        } finally {
            tally.depth -= weight;
        }
    }

    private Run run(String name) {
        if (run == null) {
            throw new NameException("'" + name + "' is known only during the run, and this is read before it starts");
        }
        return run;
    }
}
