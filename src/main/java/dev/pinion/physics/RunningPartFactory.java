package dev.pinion.physics;

import dev.pinion.scene.part.Arrow;
import dev.pinion.scene.part.Box;
import dev.pinion.scene.part.Circle;
import dev.pinion.scene.part.Curve;
import dev.pinion.scene.part.Gear;
import dev.pinion.scene.part.Mesh;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartSpec;
import dev.pinion.scene.part.Pin;
import dev.pinion.scene.part.Player;
import dev.pinion.scene.part.Polygon;
import dev.pinion.scene.part.Portal;
import dev.pinion.scene.part.Rack;
import dev.pinion.scene.part.Rail;
import dev.pinion.scene.part.Rod;
import dev.pinion.scene.part.Spline;
import dev.pinion.scene.part.Spring;
import dev.pinion.scene.part.Weld;
import dev.pinion.scene.part.Zone;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The class that runs each type of part. */
final class RunningPartFactory {
    private interface Maker<D extends PartSpec> {
        RunningPart make(Part part, D spec, WorldContext context);
    }

    private static final Map<Class<? extends PartSpec>, Maker<PartSpec>> MAKERS = new HashMap<>();

    static {
        register(Circle.class, CircleBody::new);
        register(Box.class, BoxBody::new);
        register(Polygon.class, PolygonBody::new);
        register(Player.class, PlayerBody::new);
        register(Gear.class, GearBody::new);
        register(Rack.class, RackBody::new);
        register(Spline.class, SplineBarrier::new);
        register(Rail.class, RailBarrier::new);
        register(Curve.class, CurveBarrier::new);
        register(Zone.class, ZoneSensor::new);
        register(Arrow.class, ArrowPart::new);
        register(Pin.class, PinLink::new);
        register(Rod.class, RodLink::new);
        register(Spring.class, SpringLink::new);
        register(Weld.class, WeldLink::new);
        register(Mesh.class, GearMesh::new);
        register(Portal.class, PortalPart::new);
    }

    private RunningPartFactory() {}

    static RunningPart make(Part part, WorldContext context) {
        return Objects.requireNonNull(MAKERS.get(part.spec().getClass())).make(part, part.spec(), context);
    }

    private static <D extends PartSpec> void register(Class<D> type, Maker<D> maker) {
        MAKERS.put(type, (part, spec, context) -> maker.make(part, type.cast(spec), context));
    }
}
