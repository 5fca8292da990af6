package dev.pinion.scene;

import dev.pinion.source.Diagnostics;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A step's draws of its {@code given} values, of which each seed picks one. */
public record Variants(List<Variant> all) {

    /** For a step that gives nothing. */
    public static final Variants NONE = new Variants(List.of(Variant.NONE));

    public Variants {
        all = List.copyOf(all);
    }

    /** Draws the entries of {@code given} maps that stand in no scene. Empty if they have a mistake. */
    public static Optional<Variants> read(List<YamlNode> maps, Diagnostics diagnostics) {
        int errorsBefore = diagnostics.errorsReported();
        var identifiers = new Identifiers();
        var entries = new ArrayList<YamlNode.Entry>();
        for (YamlNode map : maps) {
            diagnostics.check(() -> map.mapping().entries().values().forEach(entry -> {
                identifiers.claim(Identifiers.name(entry.key(), entry.position()), "a given", entry.position());
                entries.add(entry);
            }));
        }
        var drawn = new ArrayList<Variant>();
        while (drawn.size() < Variant.COUNT && diagnostics.errorsReported() == errorsBefore) {
            drawn.add(Givens.draw(entries, drawn.size(), diagnostics));
        }
        return diagnostics.errorsReported() == errorsBefore ? Optional.of(new Variants(drawn)) : Optional.empty();
    }

    public Variant of(long seed) {
        return all.get(Math.floorMod(seed, all.size()));
    }

    /** Those whose numbers differ. Every seed gives the numbers of one of these. */
    public List<Variant> distinct() {
        Set<Map<String, Double>> seen = new HashSet<>();
        return all.stream().filter(variant -> seen.add(variant.values())).toList();
    }
}
