package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.joint.Anchor;
import dev.pinion.physics.joint.Joint;
import dev.pinion.physics.joint.SliderJoint;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Rack;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A bar that slides along its own x axis. Its coordinate is its travel; a long edge is its pitch line. */
final class RackBody extends ToothedBody {
    /** As on a gear with the default number of teeth. */
    private static final double TEETH_PER_METRE = 40 / Math.TAU;

    private final Vec size;
    private final Vec axis;
    private final @Nullable Vec limits;
    /** The edges that have teeth: 1 for the body's own top, -1 for its bottom. */
    private final Set<Integer> sides = new TreeSet<>();

    private double pitch = 1 / TEETH_PER_METRE;
    /** Where a tooth is centred along the top edge and the bottom one. */
    private final double[] phases = new double[2];

    RackBody(Part part, Rack rack, WorldContext context) {
        super(part, rack.body(), BodyShape.rectangle(rack.size().value(context.setup)), context);
        size = rack.size().value(context.setup);
        axis = Vec.direction(initial().angle());
        limits = rack.limits() == null ? null : rack.limits().range(context.setup);
        context.linkGraph.add(this);
    }

    @Override
    Joint makeMount() {
        SliderJoint slide = new SliderJoint(
                this,
                new Anchor(context.ground, initial().centre()),
                new Anchor(engineBody(), inEngineBody(Vec.ZERO)),
                axis,
                engineBody().angle);
        if (limits != null) {
            slide.travel.limit(limits);
        }
        return slide;
    }

    Vec axis() {
        return axis;
    }

    /** The direction from a gear's centre to where it meets this rack. */
    Vec towardsTeeth(ToothedBody gear) {
        return axis.left().times(-side(gear));
    }

    /** How far the gear's rim is from the pitch line. */
    double gap(ToothedBody gear) {
        return Math.abs(own(gear.centre()).y()) - size.y() / 2 - gear.form.radius();
    }

    void cutTeethFor(ToothedBody gear) {
        sides.add(side(gear));
    }

    private int side(ToothedBody gear) {
        return axis.cross(gear.initial().centre().minus(initial().centre())) >= 0 ? 1 : -1;
    }

    @Override
    double coordinate() {
        return centre().minus(initial().centre()).dot(axis);
    }

    @Override
    void setCoordinate(double travel) {
        placement().impose(new BodyState(initial().centre().plus(axis.times(travel)), angle(), velocity(), 0));
    }

    @Override
    double rate() {
        return velocity().dot(axis);
    }

    @Override
    void setRate(double speed) {
        engineBody().setMotion(axis.times(speed), 0);
    }

    @Override
    void urge(double force) {
        drive.addForSubstep(axis.times(force), 0);
    }

    @Override
    double leverage(ToothedBody gear) {
        // Like a gear of endless radius, whose top edge moves left as it turns anticlockwise.
        return -side(gear);
    }

    @Override
    double naturalTeethPerMetre() {
        return TEETH_PER_METRE;
    }

    @Override
    void setTeethPerMetre(double teeth) {
        pitch = 1 / teeth;
    }

    @Override
    double toothFacing(ToothedBody gear) {
        return -side(gear) * (own(gear.centre()).x() - phases[side(gear) > 0 ? 0 : 1]) / pitch;
    }

    @Override
    void face(ToothedBody gear, double tooth) {
        phases[side(gear) > 0 ? 0 : 1] = own(gear.centre()).x() + side(gear) * tooth * pitch;
    }

    @Override
    DoubleSupplier property(String name) {
        return name.equals("travel") ? this::coordinate : super.property(name);
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        List<Integer> toothed = List.copyOf(sides);
        super.describe(drawing.with("size", size)
                .with("pitch", pitch)
                .with("sides", toothed)
                .with(
                        "phases",
                        toothed.stream().map(side -> phases[side > 0 ? 0 : 1]).toList()));
    }
}
