package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.joint.HingeJoint;
import dev.pinion.physics.joint.Joint;
import dev.pinion.scene.part.LinkEnds;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Joins two ends. In a link to the world, {@code from} is the world. */
abstract class Link extends RunningPart implements JointOwner {
    /** An impact takes no time. In a weld's force it counts as spread over this long. */
    static final double BLOW_SECONDS = 1.0 / 240;

    final List<Joint> joints = new ArrayList<>();
    LinkAnchor from;
    LinkAnchor to;

    /** The angle of {@code to} against {@code from} when the link took hold. */
    private double heldAngle;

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

    /** Whether it ties its last body to something that never moves. */
    boolean tiesToWorld() {
        return from.body() == null;
    }

    /** Adds the joint, unless both ends are already parts of one rigid body. */
    final void join(Joint joint) {
        if (from.engineBody() != to.engineBody()
                && (from.engineBody().moves() || to.engineBody().moves())) {
            joints.add(joint);
            context.addJoint(joint);
        }
    }

    final HingeJoint hinge(LinkAnchor first, LinkAnchor second) {
        return new HingeJoint(this, first.onEngineBody(), second.onEngineBody(), restAngle());
    }

    /** The angle between the ends' engine bodies at which {@link #turned} is zero. */
    final double restAngle() {
        return to.engineBody().angle - from.engineBody().angle - turned();
    }

    @Override
    public final void detach() {
        joints.forEach(context::removeJoint);
        joints.clear();
    }

    /** Newtons, at the end of the latest substep. */
    double force() {
        return forceOn(1).length();
    }

    /** On the first end (0) or the last (1). */
    final Vec forceOn(int end) {
        Vec total = Vec.ZERO;
        for (Joint joint : joints) {
            total = total.plus(joint.force(end));
        }
        return total;
    }

    @Override
    void showForces(FreeBodyDiagram diagram) {
        diagram.add(from.body(), from.point(), forceOn(0), forceKind());
        diagram.add(to.body(), to.point(), forceOn(1), forceKind());
    }

    FreeBodyDiagram.Kind forceKind() {
        return FreeBodyDiagram.Kind.LINK;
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
