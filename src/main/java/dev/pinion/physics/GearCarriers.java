package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.source.SourceException;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows from a gear's axle being on another body, or not being. */
final class GearCarriers {
    /** Metres. Pivots that are nearer are on one axle. */
    private static final double SAME_AXLE = 5e-3;

    private GearCarriers() {}

    /** Whether the part carries a gear that meshes with this one, and so must pass over it. */
    static boolean sweepsOver(RunningPart arm, GearBody gear) {
        return gear.context.all(GearMesh.class).stream()
                .anyMatch(mesh -> (mesh.first == gear || mesh.second == gear)
                        && mesh.other(gear).carrier() == arm);
    }

    /** Gears that carry each other would have no axle at all. */
    static void refuseCircles(WorldContext context) {
        List<GearBody> gears = context.all(GearBody.class);
        for (GearBody gear : gears) {
            RigidBody carrier = gear.carrier();
            for (int i = 0; i < gears.size() && carrier instanceof GearBody next; i++) {
                if (next == gear) {
                    throw new SourceException(
                            gear.part.position(), gear.name() + " is carried by a gear that it carries itself");
                }
                carrier = next.carrier();
            }
        }
    }

    /** A gear's own axle is fixed, so joining it to an arm that turns elsewhere locks the arm and leaves the gear where it is. */
    static void refuseGearsFixedToArms(WorldContext context) {
        List<Link> links = context.all(Link.class);
        // An arm with both is meant to be driven by the weld, so it is the pin that is at fault.
        for (Link link : links.stream()
                .sorted(Comparator.comparing(WeldLink.class::isInstance))
                .toList()) {
            for (LinkAnchor end : List.of(link.from, link.to)) {
                RigidBody arm = (end.equals(link.from) ? link.to : link.from).body();
                GearBody gear = gearWhoseAxleHolds(link, end);
                if (gear != null && arm != null && !arm.fixed && isHeldElsewhere(arm, gear.centre(), links)) {
                    throw new SourceException(
                            link.part.position(),
                            "the axle of '%1$s' is fixed, so '%2$s' cannot move it; give '%1$s' 'carrier: %2$s' in place of this %3$s"
                                    .formatted(
                                            gear.part.id(), arm.part.id(), link instanceof PinLink ? "pin" : "weld"));
                }
            }
        }
    }

    /** The gear at this end, if the link leaves the other end able only to turn about that gear's fixed axle. */
    private static @Nullable GearBody gearWhoseAxleHolds(Link link, LinkAnchor end) {
        if (!(end.body() instanceof GearBody gear) || gear.isCarried()) {
            return null;
        }
        boolean holds = link instanceof WeldLink weld
                ? weld.isPermanent() && !gear.fixed
                : link instanceof PinLink && end.point().distance(gear.centre()) < SAME_AXLE;
        return holds ? gear : null;
    }

    private static boolean isHeldElsewhere(RigidBody arm, Vec axle, List<Link> links) {
        if (arm instanceof ToothedBody toothed) {
            return arm instanceof RackBody
                    || (!toothed.isCarried() && arm.centre().distance(axle) > SAME_AXLE);
        }
        return links.stream()
                .filter(link -> link.from.body() == arm || link.to.body() == arm)
                .anyMatch(link -> {
                    LinkAnchor far = link.from.body() == arm ? link.to : link.from;
                    GearBody gear = gearWhoseAxleHolds(link, far);
                    if (gear != null) {
                        return gear.centre().distance(axle) > SAME_AXLE;
                    }
                    return !far.engineBody().moves()
                            && (link instanceof SliderLink
                                    || (link instanceof PinLink && far.point().distance(axle) > SAME_AXLE));
                });
    }
}
