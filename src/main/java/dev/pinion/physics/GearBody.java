package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.joint.Anchor;
import dev.pinion.physics.joint.HingeJoint;
import dev.pinion.physics.joint.Joint;
import dev.pinion.scene.part.Gear;
import dev.pinion.scene.part.Mesh;
import dev.pinion.scene.part.Part;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solid disc on an axle, or a ring round other gears. Its coordinate is the angle that it has turned.
 *
 * <p>Its teeth are drawn at {@code phase + creep * angle}. A whole number of teeth seldom fits a radius exactly, so they
 * creep against the disc by the few per cent that keep them in mesh.
 */
final class GearBody extends ToothedBody {
    private final int teeth;
    private final JointMotor motor;
    private final @Nullable String carrierId;
    private @Nullable LinkAnchor axle;
    private double phase;
    private double creep = 1;

    GearBody(Part part, Gear gear, WorldContext context) {
        super(part, gear.body(), form(part, gear, context), context);
        teeth = gear.teeth().count(context.setup);
        motor = new JointMotor(gear.motor(), context);
        carrierId = gear.carrier();
    }

    /** The larger gear of an internal mesh is a ring. */
    private static BodyShape form(Part part, Gear gear, WorldContext context) {
        double radius = gear.radius().value(context.setup);
        boolean ring = context.written.values().stream()
                .anyMatch(other -> other.spec() instanceof Mesh mesh
                        && mesh.kind().value(context.setup) == Mesh.Kind.INTERNAL
                        && (mesh.first().equals(part.id()) || mesh.second().equals(part.id()))
                        && Stream.of(mesh.first(), mesh.second())
                                .map(id -> Objects.requireNonNull(context.written.get(id))
                                        .spec())
                                .anyMatch(spec -> spec instanceof Gear partner
                                        && partner.radius().value(context.setup) < radius));
        return ring ? BodyShape.ring(radius) : BodyShape.disc(radius);
    }

    /** Call once every body exists, since the carrier may be built after its gear. */
    void mountOnAxle() {
        RigidBody carrier = carrierId == null ? null : context.find(carrierId, RigidBody.class);
        axle = new LinkAnchor(context, carrier, Vec.ZERO).at(centre());
        context.linkGraph.add(this);
    }

    @Override
    Joint makeMount() {
        HingeJoint hinge = new HingeJoint(
                this, Objects.requireNonNull(axle).onEngineBody(), new Anchor(engineBody(), inEngineBody(Vec.ZERO)), 0);
        motor.fitTo(hinge.turn);
        return hinge;
    }

    @Override
    boolean isCarried() {
        return carrierId != null;
    }

    @Override
    @Nullable
    RigidBody carrier() {
        return axle == null ? null : axle.body();
    }

    @Override
    boolean passesThrough(RunningPart other) {
        return super.passesThrough(other) || GearCarriers.sweepsOver(other, this);
    }

    @Override
    void connect(Scope running) {
        super.connect(running);
        motor.connect(running);
    }

    @Override
    void applyForces() {
        super.applyForces();
        motor.drive();
    }

    /** Turns like a crank, until its own x axis points at the pointer. */
    @Override
    void follow(Vec pointer) {
        Vec arm = pointer.minus(centre());
        double behind = arm.length() > 0 ? Math.IEEEremainder(arm.angle() - angle(), Math.TAU) : 0;
        double hardest = BodyForces.MAX_DRAG_ACCELERATION / form.radius();
        double wanted = (behind * BodyForces.DRAG_GAIN - spin()) / BodyForces.dragSeconds(context);
        urge(inertia() * Math.clamp(wanted, -hardest, hardest));
    }

    @Override
    void jam() {
        super.jam();
        motor.lock();
        detach();
        attach();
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
        drive.addForSubstep(Vec.ZERO, torque);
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
                : partner.centre().minus(centre()).times(isInside(partner) ? -1 : 1);
        return teeth * (towards.angle() - phase - creep * initial().angle()) / Math.TAU;
    }

    /** A gear within a ring meets it on the side away from the ring's centre. */
    private boolean isInside(ToothedBody partner) {
        return !partner.form.solid() && centre().distance(partner.centre()) < partner.form.radius();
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
                .with("internal", !form.solid())
                .with("carried", isCarried())
                .with("driven", motor.present()));
    }
}
