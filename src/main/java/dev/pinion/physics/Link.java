package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineInternals;
import dev.pinion.physics.engine.VectorConversion;
import dev.pinion.physics.engine.WorldFactory;
import dev.pinion.scene.part.LinkEnds;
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
abstract class Link extends RunningPart implements JointOwner {
    final List<Joint> joints = new ArrayList<>();
    LinkAnchor from;
    LinkAnchor to;

    /** The angle of {@code to} against {@code from} when the link took hold. */
    private double heldAngle;

    private double referenceAngle;

    Link(Part part, LinkEnds ends, WorldContext context) {
        super(part, context);
        RigidBody last = context.find(ends.bodies().getLast(), RigidBody.class);
        to = new LinkAnchor(context, last, Vec.ZERO);
        from = ends.bodies().size() == 2
                ? new LinkAnchor(context, context.find(ends.bodies().getFirst(), RigidBody.class), Vec.ZERO)
                : new LinkAnchor(context, null, last.position());
        holdAngle();
    }

    /** Takes the anchors in the order in which a lesson writes them: the world's comes last. */
    final void anchor(List<Vec> anchors) {
        if (!anchors.isEmpty()) {
            List<Vec> ordered = from.body() == null ? anchors.reversed() : anchors;
            from = new LinkAnchor(context, from.body(), ordered.getFirst());
            to = new LinkAnchor(context, to.body(), ordered.getLast());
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
        if (from.engineBody() != to.engineBody()) {
            definition.bodyA = from.engineBody().body();
            definition.bodyB = to.engineBody().body();
            joints.add(context.world.createJoint(definition));
            referenceAngle = Double.NaN;
        }
    }

    static RevoluteJointDef hinge(LinkAnchor first, LinkAnchor second) {
        RevoluteJointDef hinge = new RevoluteJointDef();
        hinge.localAnchorA = first.inEngineBody();
        hinge.localAnchorB = second.inEngineBody();
        return hinge;
    }

    /** Call before a substep: tells weld and revolute joints of whole turns that their engine bodies have shed. */
    final void keepReferenceAngle() {
        double wanted = heldAngle - (to.shedAngle() - from.shedAngle());
        if (wanted != referenceAngle) {
            referenceAngle = wanted;
            joints.forEach(joint -> EngineInternals.setReferenceAngle(joint, wanted));
        }
    }

    @Override
    public final void detach() {
        joints.forEach(joint -> WorldFactory.unjoin(context.world, joint));
        joints.clear();
    }

    /** Newtons, in the latest substep. */
    double force() {
        Vec total = Vec.ZERO;
        Vec2 reaction = new Vec2();
        for (Joint joint : joints) {
            joint.getReactionForce((float) (1 / context.dt), reaction);
            total = total.plus(VectorConversion.toVec(reaction));
        }
        return total.length();
    }

    @Override
    DoubleSupplier property(String name) {
        return name.equals("force") ? this::force : super.property(name);
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        drawing.with(
                "bodies",
                Stream.of(from, to)
                        .map(LinkAnchor::body)
                        .filter(Objects::nonNull)
                        .map(body -> body.part.id())
                        .toList());
    }

    @Override
    int channels() {
        return 5;
    }

    @Override
    void sample(PartStateWriter out) {
        (holds() ? out.put(from.point()).put(to.point()) : out.blank(4)).put(from.jumps() + to.jumps());
    }
}
