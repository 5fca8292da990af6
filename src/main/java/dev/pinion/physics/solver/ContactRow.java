package dev.pinion.physics.solver;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.engine.EngineBody;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.contacts.ContactVelocityConstraint;
import org.jbox2d.dynamics.contacts.ContactVelocityConstraint.VelocityConstraintPoint;
import org.jbox2d.dynamics.contacts.Velocity;

/** A contact point as the engine's contact solver holds it, with the normal and the arms that it had as the solve began. */
final class ContactRow {
    final ContactPoint point;
    final ContactVelocityConstraint constraint;
    final VelocityConstraintPoint engine;
    final double startGap;
    final Vec startNormal;

    /** How fast it slid before this solve's kick, in m/s along the engine's tangent. */
    double startSlip;

    private Vec loaded = Vec.ZERO;
    private float lastNormal;
    private float lastTangent;
    /** What the latest pass changed the impulses by, and the direction in which they have been changing. */
    private double normalChange;

    private double tangentChange;
    private double normalTrend;
    private double tangentTrend;
    private final double normalResponse;
    private final double tangentResponse;

    ContactRow(ContactPoint point, ContactVelocityConstraint constraint, int index) {
        this.point = point;
        this.constraint = constraint;
        this.engine = constraint.points[index];
        this.startGap = point.gap;
        this.startNormal = point.normal;
        EngineBody a = point.first.body;
        EngineBody b = point.second.body;
        engine.rA.set((float) (point.point.x() - a.x), (float) (point.point.y() - a.y));
        engine.rB.set((float) (point.point.x() - b.x), (float) (point.point.y() - b.y));
        normalResponse = response(this, startNormal);
        tangentResponse = response(this, startNormal.left());
        engine.normalMass = (float) (1 / normalResponse);
        engine.tangentMass = (float) (1 / tangentResponse);
        engine.velocityBias = 0;
        setImpulses(0, 0);
    }

    /** By how much a unit impulse at the other's point changes the speed at this one, both along the direction. */
    double response(ContactRow other, Vec direction) {
        double x = direction.x();
        double y = direction.y();
        return (double) constraint.invMassA
                + constraint.invMassB
                + constraint.invIA
                        * (engine.rA.x * y - engine.rA.y * x)
                        * (other.engine.rA.x * y - other.engine.rA.y * x)
                + constraint.invIB
                        * (engine.rB.x * y - engine.rB.y * x)
                        * (other.engine.rB.x * y - other.engine.rB.y * x);
    }

    double normalResponse() {
        return normalResponse;
    }

    void setImpulses(double normal, double tangent) {
        engine.normalImpulse = (float) normal;
        engine.tangentImpulse = (float) tangent;
        lastNormal = engine.normalImpulse;
        lastTangent = engine.tangentImpulse;
    }

    /** Notes what a pass has changed, and gives a measure of that in joules. */
    double noteChange() {
        normalChange = engine.normalImpulse - lastNormal;
        tangentChange = engine.tangentImpulse - lastTangent;
        lastNormal = engine.normalImpulse;
        lastTangent = engine.tangentImpulse;
        return normalChange * normalChange * normalResponse + tangentChange * tangentChange * tangentResponse;
    }

    /** Whether the latest pass changed the speed here by less than the tolerance, in m/s. */
    boolean isSettled(double tolerance) {
        // A float cannot take a smaller step than this.
        double rounding = 2e-7 * lastNormal;
        return (Math.abs(normalChange) - rounding) * normalResponse <= tolerance
                && (Math.abs(tangentChange) - rounding) * tangentResponse <= tolerance;
    }

    /** Carries the impulses on by a share of their trend. */
    void extrapolate(double share, Velocity a, Velocity b) {
        double normal = share * normalTrend;
        double tangent = share * tangentTrend;
        normalTrend = normal + normalChange;
        tangentTrend = tangent + tangentChange;
        if (share == 0 || lastNormal == 0) {
            return;
        }
        float oldNormal = lastNormal;
        float oldTangent = lastTangent;
        setImpulses(oldNormal + normal > 0 ? oldNormal + normal : 0, oldTangent + tangent);
        float x = constraint.normal.x * (lastNormal - oldNormal) + constraint.normal.y * (lastTangent - oldTangent);
        float y = constraint.normal.y * (lastNormal - oldNormal) - constraint.normal.x * (lastTangent - oldTangent);
        a.v.addLocal(-x * constraint.invMassA, -y * constraint.invMassA);
        a.w -= constraint.invIA * (engine.rA.x * y - engine.rA.y * x);
        b.v.addLocal(x * constraint.invMassB, y * constraint.invMassB);
        b.w += constraint.invIB * (engine.rB.x * y - engine.rB.y * x);
    }

    /** Gives a held body the share of the new impulses that the engine withheld, for its joints to take up and measure. */
    void loadJoints() {
        EngineBody a = point.first.body;
        EngineBody b = point.second.body;
        if (a.turnHeld || b.turnHeld) {
            Vec impulse = impulse();
            Vec change = impulse.minus(loaded);
            loaded = impulse;
            push(a, change.times(-1), engine.rA, constraint.invMassA, constraint.invIA);
            push(b, change, engine.rB, constraint.invMassB, constraint.invIB);
        }
    }

    private static void push(EngineBody body, Vec impulse, Vec2 arm, float usedMass, float usedInertia) {
        if (usedMass == 0) {
            body.vx += body.inverseMass * impulse.x();
            body.vy += body.inverseMass * impulse.y();
        }
        if (usedInertia == 0) {
            body.spin += body.inverseInertia * (arm.x * impulse.y() - arm.y * impulse.x());
        }
    }

    double partingSpeed() {
        return speed(constraint.normal.x, constraint.normal.y);
    }

    double slip() {
        return speed(constraint.normal.y, -constraint.normal.x) - constraint.tangentSpeed;
    }

    /**
     * With the bodies at the end of a substep: makes friction act on the mean of the slips at its two ends, without which a
     * rocking body would gain energy. Gives the correction in m/s if the contact grips, and otherwise 0.
     */
    double aimFriction() {
        double atEnd = -point.relativeVelocity().dot(point.normal.left());
        double before = constraint.tangentSpeed;
        constraint.tangentSpeed = (float) ((slip() + before - atEnd) / 2);
        boolean grips = Math.abs(engine.tangentImpulse) < constraint.friction * engine.normalImpulse;
        return grips ? Math.abs(constraint.tangentSpeed - before) : 0;
    }

    /** On the second shape, in N s. */
    Vec impulse() {
        return startNormal.times(engine.normalImpulse).minus(startNormal.left().times(engine.tangentImpulse));
    }

    private double speed(double x, double y) {
        EngineBody a = point.first.body;
        EngineBody b = point.second.body;
        return x * (b.vx - b.spin * engine.rB.y - a.vx + a.spin * engine.rA.y)
                + y * (b.vy + b.spin * engine.rB.x - a.vy - a.spin * engine.rA.x);
    }
}
