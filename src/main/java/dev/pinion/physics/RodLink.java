package dev.pinion.physics;

import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Rod;
import java.util.function.DoubleSupplier;
import org.jbox2d.common.Settings;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.JointDef;

/** Keeps its anchors at a fixed distance. It has no mass and nothing hits it. */
final class RodLink extends Link {
    private final double length;

    RodLink(Part part, Rod rod, WorldContext context) {
        super(part, rod.ends(), context);
        anchor(Pair.values(rod.ends().anchors(), context.setup));
        length = rod.length() == null
                ? from.point().distance(to.point())
                : rod.length().value(context.setup);
        context.linkGraph.add(this);
    }

    @Override
    public void attach() {
        // Between anchors that coincide a distance joint has no direction to push in; a hinge is what is meant.
        JointDef definition = length < Settings.linearSlop ? hinge(from, to) : distance();
        definition.collideConnected = true;
        join(definition);
    }

    private JointDef distance() {
        DistanceJointDef rod = new DistanceJointDef();
        rod.localAnchorA.set(from.inEngineBody());
        rod.localAnchorB.set(to.inEngineBody());
        rod.length = (float) length;
        return rod;
    }

    @Override
    DoubleSupplier property(String name) {
        return name.equals("length") ? () -> length : super.property(name);
    }
}
