package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Truth;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.ExpressionUse.Timing;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.Suggestions;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a part, and takes note of each expression so that no part type has to list its own. */
public final class PartFields {
    private static final Pattern COLOUR =
            Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})|[a-zA-Z]{3,20}");
    /** The names under which the halves of a pair are read back. */
    private static final Map<String, List<String>> HALVES =
            Map.of("at", List.of("x", "y"), "velocity", List.of("vx", "vy"), "size", List.of("width", "height"));

    private record Notes(Map<String, Formula> numbers, Set<String> offers, List<ExpressionUse> uses) {}

    private final String id;
    private final Fields fields;
    private final DeclaredNames declaredNames;
    private final Notes notes;
    private final Timing timing;
    private final List<String> locals;

    public PartFields(String id, Fields fields, DeclaredNames declaredNames) {
        this.id = id;
        this.fields = fields;
        this.declaredNames = declaredNames;
        this.notes = new Notes(new LinkedHashMap<>(), new LinkedHashSet<>(), new ArrayList<>());
        this.timing = Timing.SETUP;
        this.locals = List.of();
    }

    private PartFields(PartFields base, Timing timing, List<String> locals) {
        this.id = base.id;
        this.fields = base.fields;
        this.declaredNames = base.declaredNames;
        this.notes = base.notes;
        this.timing = timing;
        this.locals = locals;
    }

    /** For fields that are read at every substep. */
    public PartFields live() {
        return new PartFields(this, Timing.LIVE, locals);
    }

    /** For fields that are read when something happens. */
    PartFields onEvent() {
        return new PartFields(this, Timing.EVENT, locals);
    }

    /** For fields that have variables of their own. */
    PartFields in(List<String> variables) {
        return new PartFields(this, timing, variables);
    }

    String id() {
        return id;
    }

    Quantity number(String key, Limits limits) {
        return note(key, limits, Formula.read(fields.required(key)));
    }

    public Quantity number(String key, Limits limits, double fallback) {
        return number(key, limits, constant(fallback));
    }

    /** A field whose default is worked out from other fields of the part. */
    Quantity number(String key, Limits limits, Formula fallback) {
        return note(key, limits, fields.optional(key, Formula::read).orElse(fallback));
    }

    public @Nullable Quantity optionalNumber(String key, Limits limits) {
        return fields.optional(key, Formula::read)
                .map(formula -> note(key, limits, formula))
                .orElse(null);
    }

    public Condition condition(String key, boolean fallback) {
        return condition(fields.optional(key, Formula::read).orElseGet(() -> constant(Truth.of(fallback))));
    }

    public @Nullable Condition optionalCondition(String key) {
        return fields.optional(key, Formula::read).map(this::condition).orElse(null);
    }

    Pair pair(String key, Limits limits) {
        return note(key, read(key, limits, fields.required(key)));
    }

    public Pair pair(String key, Limits limits, Vec fallback) {
        return note(
                key,
                fields.optional(key, node -> read(key, limits, node))
                        .orElseGet(() -> new Pair(
                                new Quantity(describe(key), constant(fallback.x()), limits),
                                new Quantity(describe(key), constant(fallback.y()), limits))));
    }

    @Nullable
    Pair optionalPair(String key, Limits limits) {
        return fields.optional(key, node -> note(key, read(key, limits, node))).orElse(null);
    }

    /** A list of points, of a length that {@code allowed} accepts and {@code expected} describes. */
    List<Pair> points(String key, Predicate<Integer> allowed, String expected) {
        YamlNode list = fields.required(key);
        if (!allowed.test(list.list().size())) {
            throw list.expected(expected);
        }
        return list.list().stream()
                .map(item -> note(key, read(key, Limits.COORDINATE, item)))
                .toList();
    }

    <E extends Enum<E>> Selection<E> word(String key, E fallback) {
        List<E> all = List.of(fallback.getDeclaringClass().getEnumConstants());
        List<String> words = all.stream().map(Selection::word).toList();
        return fields.optional(key, node -> select(node, word -> all.get(words.indexOf(word.oneOf(words)))))
                .orElse(new Selection<>(List.of(fallback), constant(0)));
    }

    @Nullable
    Selection<String> colour() {
        return fields.optional(
                        "color",
                        node -> select(node, word -> {
                            if (!COLOUR.matcher(word.text()).matches()) {
                                throw word.expected("a colour such as \"#8B4513\" or teal");
                            }
                            return word.text();
                        }))
                .orElse(null);
    }

    /** The id of another part, which must be of one of these types. */
    String part(YamlNode node, String what, PartType... types) {
        String type = declaredNames.parts().get(node.text());
        if (type == null) {
            throw node.error("there is no part '" + node.text() + "'"
                    + Suggestions.advice(node.text(), declaredNames.parts().keySet()));
        }
        boolean misspelt =
                Stream.of(PartType.values()).noneMatch(known -> known.word().equals(type));
        if (!misspelt && Stream.of(types).noneMatch(allowed -> allowed.word().equals(type))) {
            throw node.error("'" + node.text() + "' is a " + type + ", but " + what + " is needed here");
        }
        return node.text();
    }

    boolean isA(String part, PartType type) {
        return type.word().equals(declaredNames.parts().get(part));
    }

    /** The mapping itself, for fields that hold no expression. */
    Fields raw() {
        return fields;
    }

    /** Declares properties that the part has while it runs. */
    void offer(String... properties) {
        notes.offers().addAll(List.of(properties));
    }

    Map<String, Formula> numbers() {
        return Collections.unmodifiableMap(notes.numbers());
    }

    Set<String> offers() {
        return Collections.unmodifiableSet(notes.offers());
    }

    public List<ExpressionUse> uses() {
        return List.copyOf(notes.uses());
    }

    private <T> Selection<T> select(YamlNode node, Function<YamlNode, T> reader) {
        List<String> options = declaredNames.choices().get(node.text());
        if (options == null) {
            return new Selection<>(List.of(reader.apply(node)), constant(0));
        }
        Formula index = Formula.at(node.position(), node.text() + ".index");
        notes.uses().add(new ExpressionUse(index, Timing.SETUP, List.of(), null));
        return new Selection<>(
                options.stream()
                        .map(option -> reader.apply(new YamlNode.Scalar(option, option, node.position(), 0)))
                        .toList(),
                index);
    }

    private Quantity note(String key, Limits limits, Formula formula) {
        if (locals.isEmpty()) {
            notes.numbers().put(key, formula);
        }
        return note(new Quantity(describe(key), formula, limits));
    }

    private Condition condition(Formula formula) {
        notes.uses().add(new ExpressionUse(formula, timing, locals, null));
        return new Condition(formula);
    }

    private Pair read(String key, Limits limits, YamlNode node) {
        return Pair.read(node, describe(key), limits, declaredNames.handles());
    }

    private Pair note(String key, Pair pair) {
        List<String> halves = HALVES.get(key);
        if (halves != null) {
            notes.numbers().put(halves.getFirst(), pair.x().formula());
            notes.numbers().put(halves.getLast(), pair.y().formula());
        }
        return new Pair(note(pair.x()), note(pair.y()));
    }

    private Quantity note(Quantity quantity) {
        notes.uses().add(new ExpressionUse(quantity.formula(), timing, locals, quantity));
        return quantity;
    }

    private String describe(String key) {
        return id.isEmpty() ? "'" + key + "'" : "'" + key + "' of '" + id + "'";
    }

    private Formula constant(double value) {
        return Formula.at(position(), Double.toString(value));
    }

    private Position position() {
        return fields.position();
    }
}
