package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;

/** Keeps a slip at zero that is linear in the angles of two bodies and in the line between their axles. */
public final class MeshJoint extends Joint {
    /** The slip for where the bodies are now, and its rates of change. */
    public interface Slip {
        double value();

        /** With the angle of body 0 or 1, apart from any move of its axle. */
        double perRadian(int body);

        /** With a move of the second axle; the first has the opposite. */
        Vec perMetre();

        /** How fast the line between the axles turns, in rad/s. */
        double turnRate();
    }

    private final Anchor first;
    private final Anchor second;
    private final Slip slip;
    private final Row row = addRow(Row.Kind.EQUAL);

    public MeshJoint(Object owner, Anchor first, Anchor second, Slip slip) {
        super(owner, first.body(), second.body());
        this.first = first;
        this.second = second;
        this.slip = slip;
    }

    @Override
    void measure() {
        Vec along = slip.perMetre();
        row.error = slip.value();
        row.set(0, -along.x(), -along.y(), slip.perRadian(0) - first.arm().cross(along));
        row.set(1, along.x(), along.y(), slip.perRadian(1) + second.arm().cross(along));
    }

    @Override
    double turnRate() {
        return slip.turnRate();
    }
}
