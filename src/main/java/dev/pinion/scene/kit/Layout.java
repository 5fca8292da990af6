package dev.pinion.scene.kit;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Part;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where everything lies before a run starts. A build names no bodies: what it joins follows from this, so it cannot link
 * two that are apart.
 *
 * @param bodies the placed ones first
 * @param placed the ids of the parts that came from the kit
 */
record Layout(List<BodyOutline> bodies, List<CurveOutline> curves, Set<String> placed) {
    static Layout of(Collection<Part> written, Collection<Part> placed, Scope setup) {
        List<Part> all = Stream.concat(placed.stream(), written.stream()).toList();
        return new Layout(
                all.stream()
                        .flatMap(part -> BodyOutline.of(part, setup).stream())
                        .toList(),
                all.stream()
                        .flatMap(part -> CurveOutline.of(part, setup).stream())
                        .toList(),
                placed.stream().map(Part::id).collect(Collectors.toSet()));
    }

    boolean isPlaced(BodyOutline body) {
        return placed.contains(body.id());
    }
}
