package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Floats;
import dev.pinion.physics.engine.Internals;
import dev.pinion.physics.engine.Worlds;
import dev.pinion.scene.part.Ends;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.RevoluteJointDef;

/** Joins two ends. In a link to the world, {@code from} is the world. */
abstract class Link extends Mechanism implements Attachment {
    final List<Joint> joints = new ArrayList<>();
    End from;
    End to;

    /** The angle of {@code to} against {@code from} when the link took hold. */
    private double heldAngle;

    private double referenceAngle;

    Link(Part part, Ends ends, Rig rig) {
        super(part, rig);
        Solid last = rig.find(ends.bodies().getLast(), Solid.class);
        to = new End(rig, last, Vec.ZERO);
        from = ends.bodies().size() == 2
                ? new End(rig, rig.find(ends.bodies().getFirst(), Solid.class), Vec.ZERO)
                : new End(rig, null, last.position());
        holdAngle();
    }

    /** Takes the anchors in the order in which a lesson writes them: the world's comes last. */
    final void anchor(List<Vec> anchors) {
        if (!anchors.isEmpty()) {
            List<Vec> ordered = from.solid() == null ? anchors.reversed() : anchors;
            from = new End(rig, from.solid(), ordered.getFirst());
            to = new End(rig, to.solid(), ordered.getLast());
        }
    }

    final void anchorAt(Vec point) {
        from = from.at(point);
        to = to.at(point);
    }

    final void holdAngle() {
        heldAngle = to.angle() - from.angle();
    }

    /** How far {@code to} has turned against {@code from} since the link took hold. */
    final double turned() {
        return to.angle() - from.angle() - heldAngle;
    }

    /** Whether it ties its ends together at present. */
    boolean holds() {
        return true;
    }

    /** Makes the joint, unless both ends are already parts of one rigid body. */
    final void join(JointDef definition) {
        if (from.hull() != to.hull()) {
            definition.bodyA = from.hull().body();
            definition.bodyB = to.hull().body();
            joints.add(rig.world.createJoint(definition));
            referenceAngle = Double.NaN;
        }
    }

    static RevoluteJointDef hinge(End first, End second) {
        RevoluteJointDef hinge = new RevoluteJointDef();
        hinge.localAnchorA = first.inHull();
        hinge.localAnchorB = second.inHull();
        return hinge;
    }

    /** Call before a step: tells weld and revolute joints of whole turns that their hulls have shed. */
    final void keepReferenceAngle() {
        double wanted = heldAngle - (to.wound() - from.wound());
        if (wanted != referenceAngle) {
            referenceAngle = wanted;
            joints.forEach(joint -> Internals.setReferenceAngle(joint, wanted));
        }
    }

    @Override
    public final void detach() {
        joints.forEach(joint -> Worlds.unjoin(rig.world, joint));
        joints.clear();
    }

    /** Newtons, in the latest step. */
    double force() {
        Vec total = Vec.ZERO;
        Vec2 reaction = new Vec2();
        for (Joint joint : joints) {
            joint.getReactionForce((float) (1 / rig.dt), reaction);
            total = total.plus(Floats.toVec(reaction));
        }
        return total.length();
    }

    @Override
    DoubleSupplier property(String name) {
        return name.equals("force") ? this::force : super.property(name);
    }

    @Override
    void describe(Sketch sketch) {
        sketch.with(
                "bodies",
                Stream.of(from, to)
                        .map(End::solid)
                        .filter(Objects::nonNull)
                        .map(solid -> solid.part.id())
                        .toList());
    }

    @Override
    int channels() {
        return 5;
    }

    @Override
    void sample(Channels out) {
        (holds() ? out.put(from.point()).put(to.point()) : out.blank(4)).put(from.jumps() + to.jumps());
    }
}
