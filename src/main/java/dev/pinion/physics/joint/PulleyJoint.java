package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;

/**
 * A rope from one anchor, round a wheel on a fixed axle, to another. Over a wheel with no mass it is one rope with one
 * tension. Over a wheel with mass it does not slip, so each side is a rope of its own that the wheel winds in or pays out.
 */
public final class PulleyJoint extends Joint {
    private final Anchor a;
    private final Anchor b;
    private final RopeEnd first;
    private final RopeEnd second;
    private final Row firstRow;
    private final Row secondRow;

    /** The wheel is the ground if it has no mass. */
    public PulleyJoint(Object owner, Anchor a, RopeEnd first, Anchor b, RopeEnd second, EngineBody wheel) {
        super(owner, a.body(), b.body(), wheel);
        this.a = a;
        this.b = b;
        this.first = first;
        this.second = second;
        firstRow = addRow(Row.Kind.AT_LEAST);
        secondRow = wheel.moves() ? addRow(Row.Kind.AT_LEAST) : firstRow;
    }

    @Override
    void measure() {
        Vec from = a.point();
        Vec to = b.point();
        firstRow.set(0, first.pull(from), a.arm());
        secondRow.set(1, second.pull(to), b.arm());
        if (firstRow == secondRow) {
            firstRow.error = -first.drawn(from) - second.drawn(to);
        } else {
            firstRow.error = first.payOut() * bodies[2].angle - first.drawn(from);
            firstRow.set(2, 0, 0, first.payOut());
            secondRow.error = second.payOut() * bodies[2].angle - second.drawn(to);
            secondRow.set(2, 0, 0, second.payOut());
        }
    }

    @Override
    double turnRate() {
        return Math.max(turnRate(a, first), turnRate(b, second));
    }

    private static double turnRate(Anchor anchor, RopeEnd end) {
        Vec at = anchor.point();
        return Math.max(
                anchor.turnRate(), Math.abs(end.pull(at).cross(anchor.body().velocityAt(at))) / end.freeLength(at));
    }

    @Override
    double swing() {
        return Math.max(
                bodies[0].inverseMass / first.freeLength(a.point()) + a.rocking(),
                bodies[1].inverseMass / second.freeLength(b.point()) + b.rocking());
    }
}
