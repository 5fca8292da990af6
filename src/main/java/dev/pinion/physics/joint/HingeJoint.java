package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;

/** Keeps two anchors together. Its freedom is the second body's turn against the first; with none left, it is a weld. */
public final class HingeJoint extends Joint {
    private static final double[] TURN_JACOBIAN = {0, 0, -1, 0, 0, 1};

    public final Freedom turn = new Freedom(this);

    private final Anchor first;
    private final Anchor second;
    private final double restAngle;
    private final Row across = addRow(Row.Kind.EQUAL);
    private final Row up = addRow(Row.Kind.EQUAL);
    private boolean swings = true;
    private boolean colliding;

    /** The turn counts from {@code restAngle}, which is the second engine body's angle less the first's. */
    public HingeJoint(Object owner, Anchor first, Anchor second, double restAngle) {
        super(owner, first.body(), second.body());
        this.first = first;
        this.second = second;
        this.restAngle = restAngle;
    }

    /** Takes the turn away. */
    public HingeJoint locked() {
        turn.limit(Vec.ZERO);
        return braced();
    }

    /** Says that something else stops the turn, so that a load cannot make it swing. */
    public HingeJoint braced() {
        swings = false;
        return this;
    }

    /** Lets its two bodies collide. */
    public HingeJoint colliding() {
        colliding = true;
        return this;
    }

    /** See {@link Joint#aimed}. */
    public HingeJoint unaimed() {
        aimed = false;
        return this;
    }

    @Override
    void measure() {
        Vec a = first.arm();
        Vec b = second.arm();
        across.error = bodies[1].x + b.x() - bodies[0].x - a.x();
        across.set(0, -1, 0, a.y());
        across.set(1, 1, 0, -b.y());
        up.error = bodies[1].y + b.y() - bodies[0].y - a.y();
        up.set(0, 0, -1, -a.x());
        up.set(1, 0, 1, b.x());
        if (rows.size() > 2) {
            turn.measure(bodies[1].angle - bodies[0].angle - restAngle, TURN_JACOBIAN);
        }
    }

    @Override
    boolean fixesTurn() {
        return turn.isFixed();
    }

    @Override
    boolean isRigid() {
        return turn.isFixed();
    }

    @Override
    double turnRate() {
        return Math.max(first.turnRate(), second.turnRate());
    }

    @Override
    double span() {
        return swings ? first.own().length() + second.own().length() : 0;
    }

    @Override
    double swing() {
        return swings ? first.rocking() + second.rocking() : 0;
    }

    @Override
    public boolean separates(EngineBody a, EngineBody b) {
        return !colliding && ((a == bodies[0] && b == bodies[1]) || (a == bodies[1] && b == bodies[0]));
    }
}
