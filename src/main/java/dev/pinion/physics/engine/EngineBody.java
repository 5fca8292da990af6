package dev.pinion.physics.engine;

import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Transform;

/**
 * One rigid body, with its origin at its centre of mass.
 *
 * <p>Its state is kept here in doubles, and the engine is given it rounded. A float's rounding of a position, divided by a
 * substep twice, would be several per cent of a link's force. The fields are open because the solver's inner loops use them.
 */
public final class EngineBody {
    public double x;
    public double y;
    public double angle;
    public double vx;
    public double vy;
    public double spin;

    /** Zero for a body that never moves. */
    public double inverseMass;

    public double inverseInertia;

    /** In 1/s: left alone, the motion falls by a factor of e in the inverse of this time. */
    public double damping;

    public double spinDamping;

    /** Whether gravity pulls it. */
    public boolean falls = true;

    /** How far from the centre there is a shape that turning moves. Zero for a lone disc. */
    public double turningRadius;

    /** Whether something pressed on it in the latest substep. */
    public boolean supported;

    /** Whether its joints leave it no way to turn but the one that they set, whatever pushes it. */
    public boolean turnHeld;

    /** The same for all of its motion. */
    public boolean held;

    /** Its place in the contact solver's arrays, or 0 if it has none. */
    public int slot;

    public final Motion start = new Motion();
    public final BodyLoad load = new BodyLoad();

    final List<EngineShape> shapes = new ArrayList<>();

    /** Where its shapes are on file. */
    final Transform pose = new Transform();

    private final boolean moves;
    private final EngineWorld world;
    private float roundedInverseMass = 1;
    private float roundedInverseInertia;
    private float poseAngle;
    private double turnedBy;
    private double cos = 1;
    private double sin;

    /** A copy of a body's state. */
    public static final class Motion {
        public double x;
        public double y;
        public double angle;
        public double vx;
        public double vy;
        public double spin;
    }

    EngineBody(EngineWorld world, boolean moves, Vec centre, double angle) {
        this.world = world;
        this.x = centre.x();
        this.y = centre.y();
        this.angle = angle;
        this.moves = moves;
        pose.setIdentity();
        setPose(x, y, wrapped(angle));
        markStart();
    }

    public boolean moves() {
        return moves;
    }

    /** Whether a push can change its motion. */
    public boolean yields() {
        return moves() && !held;
    }

    public void setMass(double mass, double inertia) {
        if (moves()) {
            inverseMass = 1 / mass;
            inverseInertia = 1 / inertia;
            roundedInverseMass = (float) mass > 0 ? 1 / (float) mass : 1;
            roundedInverseInertia = (float) inertia > 0 ? 1 / (float) inertia : 0;
        }
    }

    public Vec centre() {
        return new Vec(x, y);
    }

    public Vec velocity() {
        return new Vec(vx, vy);
    }

    /** Of the point of it that is at this place in the world. */
    public Vec velocityAt(Vec point) {
        return new Vec(vx - spin * (point.y() - y), vy + spin * (point.x() - x));
    }

    /** From this body's own axes to the world's. */
    public Vec turned(Vec own) {
        double alongX = own.x();
        double alongY = own.y();
        if (alongX != 0 || alongY != 0) {
            updateRotation();
            alongX = cos * own.x() - sin * own.y();
            alongY = sin * own.x() + cos * own.y();
        }
        // In one place, so that the compiler can do without the object.
        return new Vec(alongX, alongY);
    }

    /** From the world's axes to this body's own. */
    public Vec unturned(Vec vector) {
        updateRotation();
        return new Vec(cos * vector.x() + sin * vector.y(), cos * vector.y() - sin * vector.x());
    }

    public Vec inWorld(Vec own) {
        Vec arm = turned(own);
        return new Vec(x + arm.x(), y + arm.y());
    }

    public Vec own(Vec point) {
        return unturned(new Vec(point.x() - x, point.y() - y));
    }

    /** Moves it without passing through the space between. */
    public void place(Vec centre, double newAngle) {
        shift(centre, newAngle);
        world.noteJump();
    }

    /** As {@link #place}, for a caller that will itself measure the contacts again. */
    public void shift(Vec centre, double newAngle) {
        x = centre.x();
        y = centre.y();
        angle = newAngle;
        setPose(x, y, wrapped(angle));
        world.refile(this);
    }

    /** A sudden change, which links and contacts pass on before the next substep. */
    public void setMotion(Vec velocity, double newSpin) {
        if (moves() && (velocity.x() != vx || velocity.y() != vy || newSpin != spin)) {
            vx = velocity.x();
            vy = velocity.y();
            spin = newSpin;
            world.noteJolt();
        }
    }

    public void markStart() {
        start.x = x;
        start.y = y;
        start.angle = angle;
        markStartVelocity();
    }

    public void markStartVelocity() {
        start.vx = vx;
        start.vy = vy;
        start.spin = spin;
    }

    public void returnToStart() {
        x = start.x;
        y = start.y;
        angle = start.angle;
        returnToStartVelocity();
    }

    /** In the middle of a substep: marks the present velocity, and takes the one that it would lead to by the end. */
    public void extrapolateVelocity() {
        double endX = 2 * vx - start.vx;
        double endY = 2 * vy - start.vy;
        double endSpin = 2 * spin - start.spin;
        markStartVelocity();
        vx = endX;
        vy = endY;
        spin = endSpin;
    }

    public void returnToStartVelocity() {
        vx = start.vx;
        vy = start.vy;
        spin = start.spin;
    }

    /** Puts it where its present velocity takes it from the start. */
    public void drift(double seconds) {
        x = start.x + seconds * vx;
        y = start.y + seconds * vy;
        angle = start.angle + seconds * spin;
    }

    /** Puts it part of the way along the parabola of a substep, in the middle of which it has its present velocity. */
    public void moveAlong(double fraction, double seconds) {
        double time = fraction * seconds;
        x = start.x + time * (start.vx + fraction * (vx - start.vx));
        y = start.y + time * (start.vy + fraction * (vy - start.vy));
        angle = start.angle + time * (start.spin + fraction * (spin - start.spin));
    }

    /**
     * Adds half of what gravity and the applied forces give in so many seconds. Stored runs depend on its being worked out
     * in floats. Only the change is taken, so that a body with no force on it keeps every digit.
     */
    void kickByHalf(Vec gravity, float seconds) {
        float pull = falls ? 0.5f : 0;
        vx += rounded(vx, seconds * (pull * (float) gravity.x() + roundedInverseMass * ((float) load.forceX / 2)));
        vy += rounded(vy, seconds * (pull * (float) gravity.y() + roundedInverseMass * ((float) load.forceY / 2)));
        spin += rounded(spin, seconds * roundedInverseInertia * ((float) load.torque / 2));
    }

    /** What is left of a change once a float has taken it. */
    private static double rounded(double value, float change) {
        float changed = (float) value + change;
        return (double) changed - (float) value;
    }

    /** Returns whether that is another pose than it had. A lone disc's angle does not change where it is. */
    boolean poseAt(double centreX, double centreY, double turn) {
        float rounded = turningRadius == 0 ? 0 : wrapped(turn);
        boolean changed = (float) centreX != pose.p.x || (float) centreY != pose.p.y || rounded != poseAngle;
        setPose(centreX, centreY, rounded);
        return changed;
    }

    private void setPose(double centreX, double centreY, float turn) {
        pose.p.set((float) centreX, (float) centreY);
        if (turn != poseAngle) {
            poseAngle = turn;
            pose.q.s = (float) StrictMath.sin(turn);
            pose.q.c = (float) StrictMath.cos(turn);
        }
    }

    /** Within half a turn, since a float that only grew would be thousands of degrees out after an hour. */
    private static float wrapped(double turn) {
        return (float) (turn - Math.TAU * Math.rint(turn / Math.TAU));
    }

    private void updateRotation() {
        if (turnedBy != angle) {
            turnedBy = angle;
            cos = StrictMath.cos(angle);
            sin = StrictMath.sin(angle);
        }
    }
}
