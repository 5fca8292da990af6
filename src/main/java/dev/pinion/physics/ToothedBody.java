package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.physics.joint.Joint;
import dev.pinion.scene.part.BodyFields;
import dev.pinion.scene.part.Part;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A gear or a rack: a body with one way to move, along its coordinate, which is in radians or in metres. */
abstract class ToothedBody extends RigidBody implements JointOwner {
    private @Nullable Joint mount;

    ToothedBody(Part part, BodyFields fields, BodyShape form, WorldContext context) {
        super(part, fields, form, context);
    }

    /** How far it has moved since the start. */
    abstract double coordinate();

    abstract void setCoordinate(double coordinate);

    abstract double rate();

    abstract void setRate(double rate);

    /** Applies a torque, or a force along a rack, for this substep. */
    abstract void urge(double effort);

    /** Metres that its teeth travel for each unit of the coordinate, anticlockwise as seen from its partner's side. */
    abstract double leverage(ToothedBody partner);

    /** Teeth for each metre of pitch line, if this one is the first of its train. */
    abstract double naturalTeethPerMetre();

    abstract void setTeethPerMetre(double teeth);

    /** Which tooth faces the partner at the start; a half is a gap. Two in mesh add up to a half. */
    abstract double toothFacing(ToothedBody partner);

    /** Shifts the drawn teeth so that {@link #toothFacing} gives this. */
    abstract void face(ToothedBody partner, double tooth);

    /** The axle or the slide that leaves it its one way to move. */
    abstract Joint makeMount();

    /** Holds it still, because its train cannot turn. */
    void jam() {
        setRate(0);
    }

    /** Whether its axle is on another body. */
    boolean isCarried() {
        return false;
    }

    @Override
    public void attach() {
        mount = makeMount();
        context.addJoint(mount);
    }

    @Override
    public final void detach() {
        context.removeJoint(Objects.requireNonNull(mount));
        mount = null;
    }

    @Override
    final boolean anchored() {
        return !isCarried() || super.anchored();
    }

    @Override
    boolean passesThrough(RunningPart other) {
        return other instanceof ToothedBody;
    }

    @Override
    void showForces(FreeBodyDiagram diagram) {
        super.showForces(diagram);
        if (mount != null) {
            var kind = this instanceof RackBody ? FreeBodyDiagram.Kind.TRACK : FreeBodyDiagram.Kind.PIN;
            diagram.add(this, centre(), mount.force(1), kind);
            diagram.add(carrier(), centre(), mount.force(0), kind);
        }
    }
}
