package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Form;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Floats;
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
final class GearBody extends Toothed {
    private final int teeth;
    private final MotorDrive motor;
    private double phase;
    private double creep = 1;

    GearBody(Part part, Gear gear, Rig rig) {
        super(part, gear.body(), Form.disc(gear.radius().value(rig.setup)), rig);
        teeth = gear.teeth().count(rig.setup);
        motor = new MotorDrive(gear.motor(), rig.setup);
        rig.linkage.add(this);
    }

    @Override
    JointDef mountDefinition() {
        RevoluteJointDef axle = new RevoluteJointDef();
        axle.localAnchorA = Floats.of(initial().centre());
        axle.localAnchorB = Floats.of(inHull(Vec.ZERO));
        return axle;
    }

    @Override
    void connect(Scope running) {
        super.connect(running);
        motor.connect(running);
    }

    @Override
    void beforeStep() {
        super.beforeStep();
        motor.drive((RevoluteJoint) mount());
    }

    /** Turns like a crank, until its own x axis points at the pointer. */
    @Override
    void follow(Vec pointer) {
        Vec arm = pointer.minus(centre());
        double behind = arm.length() > 0 ? Math.IEEEremainder(arm.angle() - angle(), Math.TAU) : 0;
        double hardest = Drive.HARDEST_DRAG / form.radius();
        twist(inertia() * Math.clamp((behind * Drive.EAGERNESS - spin()) / rig.dt, -hardest, hardest));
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
        seat().impose(new Motion(centre(), initial().angle() + turned, velocity(), spin()));
    }

    @Override
    double rate() {
        return spin();
    }

    @Override
    void setRate(double spin) {
        hull().setMotion(hull().velocity(), spin);
    }

    @Override
    void urge(double torque) {
        twist(torque);
    }

    @Override
    double engineOffset() {
        return initial().angle() - wound();
    }

    @Override
    double leverage(Toothed partner) {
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
    double toothFacing(Toothed partner) {
        Vec towards = partner instanceof RackBody rack
                ? rack.towardsTeeth(this)
                : partner.centre().minus(centre());
        return teeth * (towards.angle() - phase - creep * initial().angle()) / Math.TAU;
    }

    @Override
    void face(Toothed partner, double tooth) {
        phase += (toothFacing(partner) - tooth) * Math.TAU / teeth;
    }

    @Override
    void describe(Sketch sketch) {
        super.describe(sketch.with("radius", form.radius())
                .with("teeth", teeth)
                .with("phase", phase)
                .with("creep", creep)
                .with("driven", motor.present()));
    }
}
