package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.joint.HingeJoint;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Pin;
import org.jspecify.annotations.Nullable;

/** A hinge, with a motor and limits on how far its last body turns against the other end. */
final class PinLink extends Link {
    private final JointMotor motor;
    private final @Nullable Vec limits;

    PinLink(Part part, Pin pin, WorldContext context) {
        super(part, pin.ends(), context);
        motor = new JointMotor(pin.motor(), context);
        limits = pin.limits() == null ? null : pin.limits().range(context.setup);
        if (pin.at() != null) {
            anchorAt(pin.at().value(context.setup));
        }
        anchor(Pair.values(pin.ends().anchors(), context.setup));
        context.linkGraph.add(this);
    }

    @Override
    public void attach() {
        HingeJoint hinge = hinge(from, to);
        if (limits != null) {
            hinge.turn.limit(limits);
        }
        motor.fitTo(hinge.turn);
        join(hinge);
    }

    @Override
    void connect(Scope running) {
        motor.connect(running);
    }

    @Override
    void applyForces() {
        motor.drive();
    }

    @Override
    FreeBodyDiagram.Kind forceKind() {
        return FreeBodyDiagram.Kind.PIN;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("driven", motor.present()));
    }
}
