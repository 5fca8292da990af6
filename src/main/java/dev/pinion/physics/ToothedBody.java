package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.scene.part.BodyFields;
import dev.pinion.scene.part.Part;
import java.util.Objects;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jspecify.annotations.Nullable;

/** A gear or a rack: a body with one way to move, along its coordinate, which is in radians or in metres. */
abstract class ToothedBody extends RigidBody implements JointOwner {
    private @Nullable Joint groundJoint;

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

    /** By how much the coordinate that the engine's joint sees exceeds {@link #coordinate}. */
    abstract double engineOffset();

    /** Metres that its teeth travel for each unit of the coordinate, anticlockwise as seen from its partner's side. */
    abstract double leverage(ToothedBody partner);

    /** Teeth for each metre of pitch line, if this one is the first of its train. */
    abstract double naturalTeethPerMetre();

    abstract void setTeethPerMetre(double teeth);

    /** Which tooth faces the partner at the start; a half is a gap. Two in mesh add up to a half. */
    abstract double toothFacing(ToothedBody partner);

    /** Shifts the drawn teeth so that {@link #toothFacing} gives this. */
    abstract void face(ToothedBody partner, double tooth);

    /** A joint from the ground to this body, in that order, as a gear joint needs. */
    abstract JointDef groundJointDefinition();

    /** Holds it still, because its train cannot turn. */
    void jam() {
        setRate(0);
    }

    final Joint groundJoint() {
        return Objects.requireNonNull(groundJoint);
    }

    @Override
    public void attach() {
        JointDef definition = groundJointDefinition();
        definition.bodyA = context.ground.body();
        definition.bodyB = engineBody().body();
        groundJoint = context.world.createJoint(definition);
    }

    @Override
    public final void detach() {
        context.world.destroyJoint(groundJoint());
        groundJoint = null;
    }

    @Override
    final boolean anchored() {
        return true;
    }
}
