package dev.pinion.scene.kit;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A placed weld holds together the bodies at its point, if one of them is placed and one can move. */
final class Welds {
    /** Metres from a weld to the edge of a body that it holds. Welds nearer than this to each other count as one. */
    private static final double REACH = 0.06;

    /** Metres. Gears that are further apart turn about different axles. */
    private static final double SAME_AXLE = 0.005;

    private final Layout layout;
    private final PartWriter writer;
    private final List<Vec> places = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final List<List<BodyOutline>> meetings = new ArrayList<>();
    private final List<String> idle = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<BodyOutline> fixedInPlace = new HashSet<>();

    /** For each welded body, all that are welded into one piece with it. */
    private final Map<BodyOutline, Set<BodyOutline>> pieces = new HashMap<>();

    Welds(Layout layout, PartWriter writer) {
        this.layout = layout;
        this.writer = writer;
    }

    void add(String id, Vec at, Allowance allowance) {
        List<BodyOutline> found = layout.bodies().stream()
                .filter(body -> body.distanceTo(at) <= REACH)
                .sorted(Comparator.comparing(BodyOutline::fixed).thenComparing(BodyOutline::isGear))
                .toList();
        if (found.stream().noneMatch(layout::isPlaced)
                || found.getFirst().fixed()
                || (found.size() == 1 && !allowance.toWorld())
                || places.stream().anyMatch(place -> place.distance(at) <= REACH)) {
            idle.add("'" + id + "'");
            return;
        }
        places.add(at);
        meetings.add(found);
        BodyOutline first = found.getFirst();
        if (found.size() == 1) {
            fixedInPlace.add(first);
            parts.add(writer.write(id, "weld", Map.of("bodies", List.of(first.id()), "at", at), allowance.fields()));
        }
        for (int i = 1; i < found.size(); i++) {
            BodyOutline other = found.get(i);
            if (unite(first, other)) {
                var fields = Map.<String, Object>of("bodies", List.of(other.id(), first.id()), "at", at);
                parts.add(writer.write(i == 1 ? id : id + "." + i, "weld", fields, allowance.fields()));
            } else {
                warnings.add(
                        "'%s' lets go of '%s', since one piece cannot turn about two axles".formatted(id, other.id()));
            }
        }
    }

    List<Part> parts() {
        return parts;
    }

    List<String> warnings() {
        var all = new ArrayList<>(warnings);
        if (!idle.isEmpty()) {
            all.add(String.join(", ", idle) + (idle.size() == 1 ? " holds" : " hold")
                    + " nothing; put one weld where a part of yours meets another part");
        }
        return all;
    }

    boolean meetAtAWeld(BodyOutline one, BodyOutline other) {
        return meetings.stream().anyMatch(bodies -> bodies.contains(one) && bodies.contains(other));
    }

    boolean turnsWithAGear(BodyOutline body) {
        return pieceOf(body).stream().anyMatch(BodyOutline::isGear);
    }

    /** Whether it cannot move out of the way, being fixed, on an axle, or welded to something that is. */
    boolean isHeld(BodyOutline body) {
        return pieceOf(body).stream().anyMatch(each -> each.fixed() || each.isGear() || fixedInPlace.contains(each));
    }

    private Set<BodyOutline> pieceOf(BodyOutline body) {
        return pieces.getOrDefault(body, Set.of(body));
    }

    /** False, and nothing is united, if the piece would have two axles. */
    private boolean unite(BodyOutline one, BodyOutline other) {
        var both = new HashSet<>(pieceOf(one));
        both.addAll(pieceOf(other));
        List<Vec> axles =
                both.stream().filter(BodyOutline::isGear).map(BodyOutline::at).toList();
        if (axles.stream().anyMatch(axle -> axles.stream().anyMatch(far -> far.distance(axle) > SAME_AXLE))) {
            return false;
        }
        both.forEach(body -> pieces.put(body, both));
        return true;
    }
}
