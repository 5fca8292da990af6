package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.joint.SliderJoint;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Slider;
import dev.pinion.source.SourceException;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A straight track, with a motor and limits on how far its last body travels along it. */
final class SliderLink extends Link {
    private final JointMotor motor;
    private final @Nullable Vec limits;

    /** The track's angle against the first body's. */
    private final double bearing;

    SliderLink(Part part, Slider slider, WorldContext context) {
        super(part, slider.ends(), context);
        motor = new JointMotor(slider.motor(), context);
        limits = slider.limits() == null ? null : slider.limits().range(context.setup);
        if (limits != null && (limits.x() > 0 || limits.y() < 0)) {
            throw new SourceException(
                    part.position(),
                    "the limits of " + name() + " count from where its body starts, so they must include 0");
        }
        bearing = slider.angle().value(context.setup) - from.angle();
        anchorAt(to.point());
        anchor(Pair.values(slider.ends().anchors(), context.setup));
        context.linkGraph.add(this);
    }

    @Override
    public void attach() {
        Vec axis = Vec.direction(angle() - from.engineBody().angle);
        SliderJoint joint = new SliderJoint(this, from.onEngineBody(), to.onEngineBody(), axis, restAngle());
        if (limits != null) {
            joint.travel.limit(limits);
        }
        motor.fitTo(joint.travel);
        join(joint);
    }

    @Override
    void connect(Scope running) {
        motor.connect(running);
    }

    @Override
    void applyForces() {
        motor.drive();
    }

    private double angle() {
        return from.angle() + bearing;
    }

    @Override
    DoubleSupplier property(String name) {
        return name.equals("travel")
                ? () -> to.point().minus(from.point()).dot(Vec.direction(angle()))
                : super.property(name);
    }

    @Override
    FreeBodyDiagram.Kind forceKind() {
        return FreeBodyDiagram.Kind.TRACK;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        RigidBody sliding = Objects.requireNonNull(to.body());
        drawing.with("driven", motor.present())
                .with("reach", sliding.form.reach(Vec.direction(angle() - sliding.angle())));
        super.describe(limits == null ? drawing : drawing.with("limits", limits));
    }

    @Override
    int channels() {
        return super.channels() + 1;
    }

    @Override
    void sample(PartStateWriter out) {
        super.sample(out);
        out.put(angle());
    }
}
