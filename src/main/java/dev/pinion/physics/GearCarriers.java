package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.source.SourceException;
import java.util.List;
import java.util.Objects;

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

    /** A gear's own axle is fixed, so pinning its centre to an arm locks the arm and leaves the gear where it is. */
    static void refuseGearsPinnedToArms(WorldContext context) {
        List<Link> links = context.all(Link.class);
        for (PinLink pin : context.all(PinLink.class)) {
            for (LinkAnchor end : List.of(pin.from, pin.to)) {
                RigidBody arm = (end.equals(pin.from) ? pin.to : pin.from).body();
                if (isFixedAxle(end) && arm != null && !arm.fixed && isHeldElsewhere(arm, end.point(), links)) {
                    GearBody gear = (GearBody) Objects.requireNonNull(end.body());
                    throw new SourceException(
                            pin.part.position(),
                            "the axle of '%1$s' is fixed, so '%2$s' cannot move it; give '%1$s' 'carrier: %2$s' in place of this pin"
                                    .formatted(gear.part.id(), arm.part.id()));
                }
            }
        }
    }

    private static boolean isFixedAxle(LinkAnchor end) {
        return end.body() instanceof GearBody gear
                && !gear.isCarried()
                && end.anchor().length() < SAME_AXLE;
    }

    private static boolean isHeldElsewhere(RigidBody arm, Vec axle, List<Link> links) {
        if (arm instanceof ToothedBody toothed) {
            return arm instanceof RackBody
                    || (!toothed.isCarried() && arm.centre().distance(axle) > SAME_AXLE);
        }
        return links.stream()
                .filter(link -> (link instanceof PinLink || link instanceof SliderLink)
                        && (link.from.body() == arm || link.to.body() == arm))
                .anyMatch(link -> {
                    LinkAnchor far = link.from.body() == arm ? link.to : link.from;
                    return (!far.engineBody().moves() || isFixedAxle(far))
                            && (link instanceof SliderLink || far.point().distance(axle) > SAME_AXLE);
                });
    }
}
