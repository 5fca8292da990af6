package dev.pinion.scene.kit;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartType;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out what a build's gears and welds join, from where they lie. A build names no bodies, so it cannot link two that
 * are apart.
 */
final class BuildLinks {
    /** Metres by which rims, or axles, may miss each other. It is less than the gap at which a mesh warns. */
    private static final double PLAY = 0.015;

    /** Metres from a weld to the edge of a body that it holds. */
    private static final double WELD_REACH = 0.06;

    private final List<BodyOutline> placed;
    private final List<BodyOutline> written;
    private final Set<String> placedIds;
    private final Set<String> overlaps = new HashSet<>();
    private final PartWriter writer;
    private final Position kit;
    private final List<Part> parts = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();

    /** For each welded body, all that are welded into one piece with it. */
    private final Map<BodyOutline, Set<BodyOutline>> groups = new HashMap<>();

    BuildLinks(Collection<Part> written, Collection<Part> placed, Scope setup, PartWriter writer, Position kit) {
        this.written = outlines(written, setup);
        this.placed = outlines(placed, setup);
        this.placedIds = placed.stream().map(Part::id).collect(Collectors.toSet());
        this.writer = writer;
        this.kit = kit;
    }

    List<Part> parts() {
        return parts;
    }

    List<Diagnostic> warnings() {
        return List.copyOf(warnings);
    }

    /** Gears mesh where their rims meet, and turn together where they share an axle. */
    void meshGears() {
        var earlier = new ArrayList<>(written);
        for (BodyOutline gear : placed) {
            if (isGear(gear)) {
                earlier.forEach(other -> mesh(other, gear));
                earlier.add(gear);
            }
        }
    }

    /** An axle cannot give way, so a gear that overlapped something fixed would stop the run. It turns behind that instead. */
    void freeGears(Collection<Part> all) {
        List<BodyOutline> bodies =
                Stream.concat(placed.stream(), written.stream()).toList();
        for (BodyOutline gear : bodies.stream().filter(BuildLinks::isGear).toList()) {
            bodies.stream()
                    .filter(body -> body.fixed() && !isGear(body) && body.distanceTo(gear.at()) < gear.radius() + PLAY)
                    .forEach(body -> letOverlap(gear.part(), body.part()));
            all.stream().filter(part -> part.type().isCurve()).forEach(curve -> letOverlap(gear.part(), curve));
        }
    }

    private void mesh(BodyOutline other, BodyOutline gear) {
        boolean toothed = isGear(other) || (other.part().type() == PartType.RACK && isBeside(other, gear));
        boolean oneAxle = isGear(other) && other.at().distance(gear.at()) <= PLAY;
        if (oneAxle || (toothed && Math.abs(other.distanceTo(gear.at()) - gear.radius()) <= PLAY)) {
            var fields = Map.<String, Object>of(
                    "gears", List.of(other.id(), gear.id()), "kind", oneAxle ? "shaft" : "external");
            parts.add(writer.write("mesh of " + other.id() + " and " + gear.id(), "mesh", fields, Map.of()));
        }
    }

    /** A rack has no teeth on its ends. */
    private static boolean isBeside(BodyOutline rack, BodyOutline gear) {
        return Math.abs(rack.own(gear.at()).x())
                <= Math.abs(rack.corners().getFirst().x());
    }

    /** Holds together the bodies at the point, of which at least one must be placed and free to move. */
    void weld(String id, Vec at, Allowance allowance) {
        List<BodyOutline> found = Stream.concat(placed.stream(), written.stream())
                .filter(body -> body.distanceTo(at) <= WELD_REACH)
                .sorted(Comparator.comparing(BodyOutline::fixed).thenComparing(BuildLinks::isGear))
                .toList();
        if (found.stream().noneMatch(placed::contains)
                || found.getFirst().fixed()
                || (found.size() == 1 && !allowance.toWorld())) {
            warn("'" + id + "' holds nothing; put it where one of your parts meets another part");
            return;
        }
        BodyOutline first = found.getFirst();
        if (found.size() == 1) {
            parts.add(writer.write(id, "weld", Map.of("bodies", List.of(first.id()), "at", at), allowance.fields()));
        }
        for (int i = 1; i < found.size(); i++) {
            BodyOutline other = found.get(i);
            if (unite(first, other)) {
                var fields = Map.<String, Object>of("bodies", List.of(other.id(), first.id()), "at", at);
                parts.add(writer.write(i == 1 ? id : id + "." + i, "weld", fields, allowance.fields()));
            } else {
                warn("'" + id + "' would join gears whose axles are fixed apart, so it lets go of '" + other.id()
                        + "'");
            }
            // A weld stops its own two bodies colliding, but not the others at its point.
            found.subList(1, i).forEach(third -> letOverlap(third.part(), other.part()));
        }
    }

    /** False, and nothing is united, if the piece would have to turn about two axles. */
    private boolean unite(BodyOutline one, BodyOutline other) {
        var both = new HashSet<>(groups.getOrDefault(one, Set.of(one)));
        both.addAll(groups.getOrDefault(other, Set.of(other)));
        List<Vec> axles =
                both.stream().filter(BuildLinks::isGear).map(BodyOutline::at).toList();
        if (axles.stream().anyMatch(axle -> axles.stream().anyMatch(far -> far.distance(axle) > PLAY / 3))) {
            return false;
        }
        both.forEach(body -> groups.put(body, both));
        return true;
    }

    /** Two of the author's own parts are left as they are. */
    private void letOverlap(Part one, Part other) {
        String id = "overlap of " + one.id() + " and " + other.id();
        if ((placedIds.contains(one.id()) || placedIds.contains(other.id())) && overlaps.add(id)) {
            var fields = Map.<String, Object>of("bodies", List.of(one.id(), other.id()), "collide", false);
            parts.add(writer.write(id, "contact", fields, Map.of()));
        }
    }

    private void warn(String message) {
        warnings.add(new Diagnostic(Diagnostic.Severity.WARNING, kit, message));
    }

    private static boolean isGear(BodyOutline body) {
        return body.part().type() == PartType.GEAR;
    }

    private static List<BodyOutline> outlines(Collection<Part> parts, Scope setup) {
        return parts.stream()
                .flatMap(part -> BodyOutline.of(part, setup).stream())
                .toList();
    }
}
