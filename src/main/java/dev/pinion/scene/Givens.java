package dev.pinion.scene;

import dev.pinion.formula.Numbers;
import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Pair;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws a step's {@code given} values. A draw depends only on the variant and the variable's name, so adding a variable
 * changes no other. Stored runs depend on these draws: they must never change.
 */
final class Givens {
    /** Up to this many candidates are dealt like cards, so that each comes up before any repeats. */
    private static final int MAX_DEALT = 1_000;

    private Givens() {}

    static Variant draw(Fields scene, int index, Diagnostics diagnostics) {
        return draw(scene.map("given", entry -> entry).values(), index, diagnostics);
    }

    static Variant draw(Collection<YamlNode.Entry> given, int index, Diagnostics diagnostics) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (YamlNode.Entry entry : given) {
            // A stand-in for a faulty one keeps later expressions from reporting it as unknown.
            double value = diagnostics
                    .attempt(() -> draw(entry, index, Scope.of(values), diagnostics))
                    .orElse(1.0);
            values.put(entry.key(), value);
        }
        return new Variant(index, Collections.unmodifiableMap(values));
    }

    private static double draw(YamlNode.Entry entry, int index, Scope earlier, Diagnostics diagnostics) {
        if (!(entry.value() instanceof YamlNode.Mapping)) {
            return Values.number(entry.value(), earlier);
        }
        Fields fields = new Fields(entry.value(), "the given '" + entry.key() + "'", diagnostics);
        double value = fields.has("between") || fields.has("step")
                ? between(fields, entry.key(), index, earlier)
                : pick(fields.required("pick"), entry.key(), index, earlier);
        fields.rejectUnknown();
        return value;
    }

    private static double pick(YamlNode list, String name, int index, Scope earlier) {
        if (list.list().isEmpty()) {
            throw list.error("'pick' needs at least one value");
        }
        return Values.number(list.list().get(deal(name, index, list.list().size())), earlier);
    }

    private static double between(Fields fields, String name, int index, Scope earlier) {
        YamlNode ends = fields.required("between");
        Vec range = Pair.read(ends, "this", Limits.ANY, Set.of()).value(earlier);
        double span = range.y() - range.x();
        if (span <= 0) {
            throw ends.error("'between' must go from a lower number to a higher one");
        }
        double step = fields.optional("step", node -> Values.step(node, span, earlier))
                .orElse(Values.roundStep(span));
        return Numbers.stepped(range.x(), step, deal(name, index, (int) Math.floor(span / step + 1e-6) + 1));
    }

    private static int deal(String name, int index, int candidates) {
        if (candidates > MAX_DEALT) {
            return generator(name, index).nextInt(candidates);
        }
        List<Integer> deck = IntStream.range(0, candidates).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(deck, generator(name, index / candidates));
        return deck.get(index % candidates);
    }

    /** Java specifies both {@code Random} and {@code String.hashCode} exactly. The mixing keeps near seeds apart. */
    private static Random generator(String name, int round) {
        long seed = (((long) name.hashCode() << 32) + round) * 0x9E3779B97F4A7C15L;
        return new Random(((seed ^ (seed >>> 31)) * 0xBF58476D1CE4E5B9L) >>> 16);
    }
}
