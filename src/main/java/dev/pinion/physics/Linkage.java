package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** How the bodies of a scene hang together. */
final class Linkage {
    private final Rig rig;
    /** In the order of building, so a gear's axle comes before the mesh that needs it. */
    private final List<Attachment> attachments = new ArrayList<>();

    private final List<Link> links = new ArrayList<>();
    private final Map<Solid, Group> groups = new HashMap<>();

    Linkage(Rig rig) {
        this.rig = rig;
    }

    void add(Attachment attachment) {
        attachments.add(attachment);
        if (attachment instanceof Link link) {
            links.add(link);
        }
        attachment.attach();
    }

    /** Call when a link has taken hold or let go. */
    void changed() {
        groups.clear();
    }

    /** The body with all that is linked to it. */
    Group groupOf(Solid solid) {
        if (!groups.containsKey(solid)) {
            List<Solid> members = connected(solid, Link::holds);
            Group group = new Group(
                    members, isHeld(members, Link::holds) || members.stream().anyMatch(Solid::anchored));
            members.forEach(member -> groups.put(member, group));
        }
        return Objects.requireNonNull(groups.get(solid));
    }

    /** Replaces the hulls at the ends of a compound weld that has just formed or let go. */
    void recast(WeldLink weld) {
        Map<Solid, Motion> motions = new LinkedHashMap<>();
        rig.solids.stream()
                .filter(solid -> solid.hull() == weld.from.hull() || solid.hull() == weld.to.hull())
                .forEach(solid -> motions.put(solid, solid.motion()));
        attachments.reversed().forEach(Attachment::detach);
        motions.keySet().stream().map(Solid::hull).distinct().forEach(hull -> rig.world.destroyBody(hull.body()));
        while (!motions.isEmpty()) {
            List<Solid> members = connected(motions.keySet().iterator().next(), Linkage::fuses);
            Map<Solid, Motion> cast = new LinkedHashMap<>();
            members.forEach(member -> cast.put(member, Objects.requireNonNull(motions.remove(member))));
            Seat.together(
                    rig,
                    cast,
                    isHeld(members, Linkage::fuses) || members.stream().anyMatch(member -> member.fixed));
        }
        attachments.forEach(Attachment::attach);
    }

    /**
     * A compound has no joint to ask, so its load is found by Newton's second law on the side that nothing else holds.
     * If both sides are held, the load cannot be told from what holds them, and reads as zero.
     */
    double forceAcross(WeldLink weld) {
        Predicate<Link> others = link -> link != weld && fuses(link);
        Predicate<Link> jointed = link -> !link.joints.isEmpty();
        for (End end : List.of(weld.to, weld.from)) {
            List<Solid> side = end.solid() == null ? List.of() : connected(end.solid(), others);
            boolean free = !side.isEmpty()
                    && !isHeld(side, others)
                    && side.stream().noneMatch(solid -> solid.fixed || solid instanceof Toothed || has(solid, jointed));
            if (free) {
                return side.stream()
                        .map(Solid::forceFromHull)
                        .reduce(Vec.ZERO, Vec::plus)
                        .length();
            }
        }
        return 0;
    }

    private static boolean fuses(Link link) {
        return link instanceof WeldLink weld && weld.fuses();
    }

    private boolean has(Solid solid, Predicate<Link> kind) {
        return links.stream()
                .anyMatch(link -> (link.from.solid() == solid || link.to.solid() == solid) && kind.test(link));
    }

    /** Whether such a link ties any of the bodies to the world. */
    private boolean isHeld(List<Solid> members, Predicate<Link> kind) {
        return links.stream()
                .anyMatch(link -> link.from.solid() == null && kind.test(link) && members.contains(link.to.solid()));
    }

    private List<Solid> connected(Solid start, Predicate<Link> kind) {
        List<Solid> found = new ArrayList<>(List.of(start));
        for (int i = 0; i < found.size(); i++) {
            Solid here = found.get(i);
            for (Link link : links) {
                Solid next = link.from.solid() == here
                        ? link.to.solid()
                        : link.to.solid() == here ? link.from.solid() : null;
                if (next != null && kind.test(link) && !found.contains(next)) {
                    found.add(next);
                }
            }
        }
        return found;
    }
}
