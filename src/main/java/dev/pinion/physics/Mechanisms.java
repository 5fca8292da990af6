package dev.pinion.physics;

import dev.pinion.scene.part.Arrow;
import dev.pinion.scene.part.Box;
import dev.pinion.scene.part.Circle;
import dev.pinion.scene.part.Curve;
import dev.pinion.scene.part.Design;
import dev.pinion.scene.part.Gear;
import dev.pinion.scene.part.Mesh;
import dev.pinion.scene.part.Part;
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
final class Mechanisms {
    private interface Maker<D extends Design> {
        Mechanism make(Part part, D design, Rig rig);
    }

    private static final Map<Class<? extends Design>, Maker<Design>> MAKERS = new HashMap<>();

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
        register(Zone.class, ZoneMark::new);
        register(Arrow.class, ArrowMark::new);
        register(Pin.class, PinLink::new);
        register(Rod.class, RodLink::new);
        register(Spring.class, SpringLink::new);
        register(Weld.class, WeldLink::new);
        register(Mesh.class, GearMesh::new);
        register(Portal.class, PortalGate::new);
    }

    private Mechanisms() {}

    static Mechanism make(Part part, Rig rig) {
        return Objects.requireNonNull(MAKERS.get(part.design().getClass())).make(part, part.design(), rig);
    }

    private static <D extends Design> void register(Class<D> type, Maker<D> maker) {
        MAKERS.put(type, (part, design, rig) -> maker.make(part, type.cast(design), rig));
    }
}
