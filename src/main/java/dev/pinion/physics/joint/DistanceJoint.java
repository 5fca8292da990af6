package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;

/** A rod keeps its anchors at a distance, and a rope within it. */
public final class DistanceJoint extends Joint {
    private final Anchor first;
    private final Anchor second;
    private final double length;
    private final Row row;

    public DistanceJoint(Object owner, Anchor first, Anchor second, double length, boolean rope) {
        super(owner, first.body(), second.body());
        this.first = first;
        this.second = second;
        this.length = length;
        this.row = addRow(rope ? Row.Kind.AT_LEAST : Row.Kind.EQUAL);
    }

    @Override
    void measure() {
        Vec span = second.point().minus(first.point());
        double distance = span.length();
        Vec along = distance > 0 ? span.times(1 / distance) : new Vec(0, -1);
        row.error = length - distance;
        row.set(0, along, first.arm());
        row.set(1, along.times(-1), second.arm());
    }

    @Override
    double turnRate() {
        if (row.kind == Row.Kind.AT_LEAST && row.impulse == 0) {
            return 0;
        }
        Vec parting = bodies[1].velocityAt(second.point()).minus(bodies[0].velocityAt(first.point()));
        return Math.max(
                Math.abs(second.point().minus(first.point()).unit().cross(parting)) / length,
                Math.max(first.turnRate(), second.turnRate()));
    }

    @Override
    double span() {
        return length;
    }

    @Override
    double swing() {
        return (bodies[0].inverseMass + bodies[1].inverseMass) / length + first.rocking() + second.rocking();
    }
}
