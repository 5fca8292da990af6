package dev.pinion.scene.kit;

import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Two parts that start inside each other, and that cannot be pushed apart, would stop the run. They pass each other
 * instead, as if one lay in front. Two of the author's own parts are left as they are.
 */
final class Overlaps {
    private Overlaps() {}

    static List<Part> of(Layout layout, Welds welds, PartWriter writer) {
        var pairs = new ArrayList<List<String>>();
        List<BodyOutline> bodies = layout.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            BodyOutline body = bodies.get(i);
            boolean placed = layout.isPlaced(body);
            // Placed bodies come first, so each pair that has one is met once.
            for (BodyOutline other : placed ? bodies.subList(i + 1, bodies.size()) : List.<BodyOutline>of()) {
                if (mustPass(body, other, welds)) {
                    pairs.add(List.of(body.id(), other.id()));
                }
            }
            for (CurveOutline curve : layout.curves()) {
                boolean concernsBuild = placed || layout.placed().contains(curve.id());
                if (concernsBuild && !body.fixed() && welds.isHeld(body) && curve.overlaps(body)) {
                    pairs.add(List.of(body.id(), curve.id()));
                }
            }
        }
        return pairs.stream()
                .map(pair -> writer.write(
                        String.join(" over ", pair), "contact", Map.of("bodies", pair, "collide", false), Map.of()))
                .toList();
    }

    private static boolean mustPass(BodyOutline one, BodyOutline other, Welds welds) {
        if ((one.fixed() && other.fixed()) || (one.isGear() && other.isGear())) {
            return false;
        }
        // A paddle on a gear would otherwise strike the gear that drives it.
        boolean paddle = (one.isGear() && welds.turnsWithAGear(other)) || (other.isGear() && welds.turnsWithAGear(one));
        boolean stuck = (welds.isHeld(one) && welds.isHeld(other)) || welds.meetAtAWeld(one, other);
        return paddle || (stuck && one.overlaps(other));
    }
}
