package dev.pinion.physics;

import dev.pinion.scene.part.Arrow;
import dev.pinion.scene.part.Box;
import dev.pinion.scene.part.Circle;
import dev.pinion.scene.part.Contact;
import dev.pinion.scene.part.Curve;
import dev.pinion.scene.part.Gear;
import dev.pinion.scene.part.Mesh;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Pin;
import dev.pinion.scene.part.Player;
import dev.pinion.scene.part.Polygon;
import dev.pinion.scene.part.Portal;
import dev.pinion.scene.part.Pulley;
import dev.pinion.scene.part.Rack;
import dev.pinion.scene.part.Rail;
import dev.pinion.scene.part.Rod;
import dev.pinion.scene.part.Rope;
import dev.pinion.scene.part.Slider;
import dev.pinion.scene.part.Spline;
import dev.pinion.scene.part.Spring;
import dev.pinion.scene.part.Weld;
import dev.pinion.scene.part.Zone;

/** Makes the class that runs each type of part. */
final class RunningPartFactory {
    private RunningPartFactory() {}

    static RunningPart make(Part part, WorldContext context) {
        return switch (part.spec()) {
            case Circle circle -> new CircleBody(part, circle, context);
            case Box box -> new BoxBody(part, box, context);
            case Polygon polygon -> new PolygonBody(part, polygon, context);
            case Player player -> new PlayerBody(part, player, context);
            case Gear gear -> new GearBody(part, gear, context);
            case Rack rack -> new RackBody(part, rack, context);
            case Spline spline -> new SplineBarrier(part, spline, context);
            case Rail rail -> new RailBarrier(part, rail, context);
            case Curve curve -> new FormulaCurveBarrier(part, curve, context);
            case Zone zone -> new ZoneSensor(part, zone, context);
            case Arrow arrow -> new VectorArrow(part, arrow, context);
            case Pin pin -> new PinLink(part, pin, context);
            case Rod rod -> new RodLink(part, rod.ends(), rod.length(), false, context);
            case Rope rope -> new RodLink(part, rope.ends(), rope.length(), true, context);
            case Pulley pulley -> new PulleyLink(part, pulley, context);
            case Slider slider -> new SliderLink(part, slider, context);
            case Spring spring -> new SpringLink(part, spring, context);
            case Weld weld -> new WeldLink(part, weld, context);
            case Mesh mesh -> new GearMesh(part, mesh, context);
            case Contact contact -> new ContactOverride(part, contact, context);
            case Portal portal -> new PortalPart(part, portal, context);
        };
    }
}
