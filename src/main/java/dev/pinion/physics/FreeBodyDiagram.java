package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The measured forces on the moving bodies, for the {@code forces} overlay. */
final class FreeBodyDiagram {
    /** The page knows them by their order. */
    enum Kind {
        WEIGHT,
        NORMAL,
        FRICTION,
        LINK,
        SPRING,
        APPLIED,
        DRAG,
        PIN,
        TRACK,
        WELD,
        TEETH
    }

    /** An arrow's point, force and kind. */
    private static final int CHANNELS_EACH = 5;

    private static final int ARROWS_FOR_A_BODY = 8;

    /** More would be unreadable. */
    private static final int MAX_ARROWS = 48;

    /** m/s². A force that would give less is the solver's rounding. */
    private static final double SLIGHTEST = 2e-3;

    private record Arrow(Vec at, Vec force, Kind kind) {}

    private final WorldContext context;
    private final List<RigidBody> bodies;
    private final int room;
    private final Map<RigidBody, List<Arrow>> arrows = new HashMap<>();

    FreeBodyDiagram(WorldContext context) {
        this.context = context;
        this.bodies = context.inWrittenOrder().stream()
                .filter(part -> part instanceof RigidBody body
                        && !body.fixed
                        && body.part.look().visible().holds(context.setup))
                .map(RigidBody.class::cast)
                .toList();
        this.room = Math.min(ARROWS_FOR_A_BODY * bodies.size(), MAX_ARROWS);
    }

    int channels() {
        return CHANNELS_EACH * room;
    }

    void add(@Nullable RigidBody body, Vec at, Vec force, Kind kind) {
        if (body != null && force.length() > SLIGHTEST * body.mass()) {
            arrows.computeIfAbsent(body, key -> new ArrayList<>()).add(new Arrow(at, force, kind));
        }
    }

    /** A body is shown with all its forces or none, since some alone would not add up. */
    void sample(PartStateWriter out) {
        int left = room;
        if (out.detail()) {
            context.parts.values().forEach(part -> part.showForces(this));
            addContacts();
            for (RigidBody body : bodies) {
                List<Arrow> own = arrows.getOrDefault(body, List.of());
                if (own.size() <= left) {
                    own.forEach(arrow -> out.put(arrow.at()).put(arrow.force()).put(channel(arrow.kind())));
                    left -= own.size();
                }
            }
            arrows.clear();
        }
        out.blank(CHANNELS_EACH * left);
    }

    @SuppressWarnings("EnumOrdinal") // The order is the protocol.
    private static int channel(Kind kind) {
        return kind.ordinal();
    }

    /** One normal force and one friction for each two parts, at their centre of pressure. */
    private void addContacts() {
        Map<Set<Object>, List<ContactPoint>> byPair = new LinkedHashMap<>();
        for (ContactPoint point : context.contacts.points()) {
            if (point.normalForce > 0) {
                byPair.computeIfAbsent(Set.of(point.first.owner, point.second.owner), key -> new ArrayList<>())
                        .add(point);
            }
        }
        byPair.values().forEach(this::addContact);
    }

    private void addContact(List<ContactPoint> points) {
        Object second = points.getFirst().second.owner;
        double pressure = 0;
        Vec at = Vec.ZERO;
        Vec normal = Vec.ZERO;
        Vec total = Vec.ZERO;
        for (ContactPoint point : points) {
            int sign = point.second.owner == second ? 1 : -1;
            pressure += point.normalForce;
            at = at.towards(point.point, point.normalForce / pressure);
            normal = normal.plus(point.normal.times(sign * point.normalForce));
            total = total.plus(point.force().times(sign));
        }
        for (Object owner : List.of(points.getFirst().first.owner, second)) {
            if (owner instanceof RigidBody body) {
                int sign = owner == second ? 1 : -1;
                add(body, at, normal.times(sign), Kind.NORMAL);
                add(body, at, total.minus(normal).times(sign), Kind.FRICTION);
            }
        }
    }
}
