package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;

/** Keeps the second anchor on a line through the first, and the bodies at a fixed angle. Its freedom is the travel. */
public final class SliderJoint extends Joint {
    public final Freedom travel = new Freedom(this);

    private final Anchor first;
    private final Anchor second;
    private final Vec axis;
    private final double restAngle;
    private final Row aside = addRow(Row.Kind.EQUAL);
    private final Row turn = addRow(Row.Kind.EQUAL);

    /**
     * @param axis in the first engine body's own axes
     * @param restAngle the second engine body's angle less the first's
     */
    public SliderJoint(Object owner, Anchor first, Anchor second, Vec axis, double restAngle) {
        super(owner, first.body(), second.body());
        this.first = first;
        this.second = second;
        this.axis = axis;
        this.restAngle = restAngle;
    }

    @Override
    void measure() {
        Vec along = bodies[0].turned(axis);
        Vec apart = second.point().minus(first.point());
        // The track pushes where the slider is now.
        Vec trackArm = second.point().minus(bodies[0].centre());
        Vec arm = second.arm();
        aside.error = along.cross(apart);
        aside.set(0, along.left().times(-1), trackArm);
        aside.set(1, along.left(), arm);
        turn.error = bodies[1].angle - bodies[0].angle - restAngle;
        turn.set(0, 0, 0, -1);
        turn.set(1, 0, 0, 1);
        travel.measure(
                along.dot(apart),
                -along.x(),
                -along.y(),
                -trackArm.cross(along),
                along.x(),
                along.y(),
                arm.cross(along));
    }

    @Override
    boolean fixesTurn() {
        return true;
    }

    @Override
    boolean isRigid() {
        return travel.isFixed();
    }

    @Override
    double turnRate() {
        return Math.abs(bodies[0].spin);
    }

    @Override
    public boolean separates(EngineBody a, EngineBody b) {
        return (a == bodies[0] && b == bodies[1]) || (a == bodies[1] && b == bodies[0]);
    }
}
