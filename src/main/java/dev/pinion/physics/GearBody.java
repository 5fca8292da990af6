package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.VectorConversion;
import dev.pinion.scene.part.Gear;
import dev.pinion.scene.part.Part;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RevoluteJointDef;

/**
 * A solid disc on an axle. Its coordinate is the angle that it has turned.
 *
 * <p>Its teeth are drawn at {@code phase + creep * angle}. A whole number of teeth seldom fits a radius exactly, so they
 * creep against the disc by the few per cent that keep them in mesh.
 */
final class GearBody extends ToothedBody {
    private final int teeth;
    private final JointMotor motor;
    private double phase;
    private double creep = 1;

    GearBody(Part part, Gear gear, WorldContext context) {
        super(part, gear.body(), BodyShape.disc(gear.radius().value(context.setup)), context);
        teeth = gear.teeth().count(context.setup);
        motor = new JointMotor(gear.motor(), context.setup);
        context.linkGraph.add(this);
    }

    @Override
    JointDef groundJointDefinition() {
        RevoluteJointDef axle = new RevoluteJointDef();
        axle.localAnchorA = VectorConversion.of(initial().centre());
        axle.localAnchorB = VectorConversion.of(inEngineBody(Vec.ZERO));
        return axle;
    }

    @Override
    void connect(Scope running) {
        super.connect(running);
        motor.connect(running);
    }

    @Override
    void beforeSubstep() {
        super.beforeSubstep();
        motor.drive((RevoluteJoint) groundJoint());
    }

    /** Turns like a crank, until its own x axis points at the pointer. */
    @Override
    void follow(Vec pointer) {
        Vec arm = pointer.minus(centre());
        double behind = arm.length() > 0 ? Math.IEEEremainder(arm.angle() - angle(), Math.TAU) : 0;
        double hardest = BodyForces.MAX_DRAG_ACCELERATION / form.radius();
        twist(inertia() * Math.clamp((behind * BodyForces.DRAG_GAIN - spin()) / context.dt, -hardest, hardest));
    }

    @Override
    void jam() {
        super.jam();
        motor.lock();
    }

    @Override
    double coordinate() {
        return angle() - initial().angle();
    }

    @Override
    void setCoordinate(double turned) {
        placement().impose(new BodyState(centre(), initial().angle() + turned, velocity(), spin()));
    }

    @Override
    double rate() {
        return spin();
    }

    @Override
    void setRate(double spin) {
        engineBody().setMotion(engineBody().velocity(), spin);
    }

    @Override
    void urge(double torque) {
        twist(torque);
    }

    @Override
    double engineOffset() {
        return initial().angle() - shedAngle();
    }

    @Override
    double leverage(ToothedBody partner) {
        return form.radius();
    }

    @Override
    double naturalTeethPerMetre() {
        return teeth / (Math.TAU * form.radius());
    }

    @Override
    void setTeethPerMetre(double wanted) {
        creep = wanted / naturalTeethPerMetre();
    }

    @Override
    double toothFacing(ToothedBody partner) {
        Vec towards = partner instanceof RackBody rack
                ? rack.towardsTeeth(this)
                : partner.centre().minus(centre());
        return teeth * (towards.angle() - phase - creep * initial().angle()) / Math.TAU;
    }

    @Override
    void face(ToothedBody partner, double tooth) {
        phase += (toothFacing(partner) - tooth) * Math.TAU / teeth;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("radius", form.radius())
                .with("teeth", teeth)
                .with("phase", phase)
                .with("creep", creep)
                .with("driven", motor.present()));
    }
}
