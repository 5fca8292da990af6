package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How the bodies of a scene hang together. */
final class LinkGraph {
    private final WorldContext context;
    /** In the order of building. */
    private final List<JointOwner> attachments = new ArrayList<>();

    private final List<Link> links = new ArrayList<>();
    private final Map<RigidBody, LinkedGroup> groups = new HashMap<>();

    LinkGraph(WorldContext context) {
        this.context = context;
    }

    void add(JointOwner attachment) {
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
    LinkedGroup groupOf(RigidBody body) {
        if (!groups.containsKey(body)) {
            List<RigidBody> members = connected(body, Link::holds, true);
            LinkedGroup group = new LinkedGroup(
                    members, isHeld(members, Link::holds) || members.stream().anyMatch(RigidBody::anchored));
            members.forEach(member -> groups.put(member, group));
        }
        return Objects.requireNonNull(groups.get(body));
    }

    /** Replaces the engine bodies at the ends of a compound weld that has just formed or let go. */
    void rebuildCompound(WeldLink weld) {
        Map<RigidBody, BodyState> motions = new LinkedHashMap<>();
        context.bodies.stream()
                .filter(body ->
                        body.engineBody() == weld.from.engineBody() || body.engineBody() == weld.to.engineBody())
                .forEach(body -> motions.put(body, body.motion()));
        attachments.reversed().forEach(JointOwner::detach);
        motions.keySet().stream()
                .map(RigidBody::engineBody)
                .distinct()
                .forEach(engineBody -> context.world.destroyBody(engineBody));
        while (!motions.isEmpty()) {
            List<RigidBody> members = connected(motions.keySet().iterator().next(), LinkGraph::fuses);
            Map<RigidBody, BodyState> cast = new LinkedHashMap<>();
            members.forEach(member -> cast.put(member, Objects.requireNonNull(motions.remove(member))));
            EngineBodyPlacement.together(
                    context,
                    cast,
                    isHeld(members, LinkGraph::fuses) || members.stream().anyMatch(member -> member.fixed));
        }
        attachments.forEach(JointOwner::attach);
    }

    /**
     * A compound has no joint to ask, so the force on its last body is found by Newton's second law on the side that nothing
     * else holds. If both sides are held, the load cannot be told from what holds them, and reads as zero.
     */
    Vec forceAcross(WeldLink weld) {
        Predicate<Link> others = link -> link != weld && fuses(link);
        Predicate<Link> jointed = link -> !link.joints.isEmpty();
        for (LinkAnchor end : List.of(weld.to, weld.from)) {
            List<RigidBody> side = end.body() == null ? List.of() : connected(end.body(), others);
            boolean free = !side.isEmpty()
                    && !isHeld(side, others)
                    && side.stream()
                            .noneMatch(body -> body.fixed
                                    || body instanceof ToothedBody
                                    || !carriedBy(body).isEmpty()
                                    || has(body, jointed));
            if (free) {
                return side.stream()
                        .map(body -> body.loads.forceFromCompound())
                        .reduce(Vec.ZERO, Vec::plus)
                        .times(end.equals(weld.to) ? 1 : -1);
            }
        }
        return Vec.ZERO;
    }

    private static boolean fuses(Link link) {
        return link instanceof WeldLink weld && weld.fuses();
    }

    private List<RigidBody> carriedBy(RigidBody carrier) {
        return context.bodies.stream().filter(body -> body.carrier() == carrier).toList();
    }

    private boolean has(RigidBody body, Predicate<Link> kind) {
        return links.stream().anyMatch(link -> (link.from.body() == body || link.to.body() == body) && kind.test(link));
    }

    /** Whether such a link ties any of the bodies to the world. */
    private boolean isHeld(List<RigidBody> members, Predicate<Link> kind) {
        return links.stream()
                .anyMatch(link -> link.tiesToWorld() && kind.test(link) && members.contains(link.to.body()));
    }

    private List<RigidBody> connected(RigidBody start, Predicate<Link> kind) {
        return connected(start, kind, false);
    }

    private List<RigidBody> connected(RigidBody start, Predicate<Link> kind, boolean alsoAxles) {
        List<RigidBody> found = new ArrayList<>(List.of(start));
        for (int i = 0; i < found.size(); i++) {
            RigidBody here = found.get(i);
            for (Link link : links) {
                RigidBody next =
                        link.from.body() == here ? link.to.body() : link.to.body() == here ? link.from.body() : null;
                if (next != null && kind.test(link) && !found.contains(next)) {
                    found.add(next);
                }
            }
            if (alsoAxles) {
                Stream.concat(carriedBy(here).stream(), Stream.ofNullable(here.carrier()))
                        .filter(next -> !found.contains(next))
                        .forEach(found::add);
            }
        }
        return found;
    }
}
