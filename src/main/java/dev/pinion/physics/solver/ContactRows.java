package dev.pinion.physics.solver;

import dev.pinion.physics.contact.ContactMaterial;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.WorkMeter;
import dev.pinion.physics.joint.Joints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jbox2d.dynamics.contacts.ContactSolver;
import org.jbox2d.dynamics.contacts.ContactVelocityConstraint;
import org.jbox2d.dynamics.contacts.Velocity;

/** Feeds contact points to the engine's contact solver, which finds every normal and friction impulse. */
final class ContactRows {
    /** m/s. A contact that slips more slowly is at rest, and has its static friction. */
    private static final double STUCK = 1e-4;

    /** Two points that are more alike than this are solved one at a time, as the engine itself decides. */
    private static final double MAX_CONDITION = 1_000;

    /** Fewer contacts than this are cheap to solve closely. */
    static final int FEW = 16;

    /** m/s by which a pass still changes a contact. */
    private static final double FAR_OUT = 1e-3;

    /** Spare passes times their size in one tick. */
    private static final int SPARE_WORK = 30_000;

    /** The engine's solver takes 190 KB to make, and keeps nothing between calls but what {@link #solver} gives it. */
    private static final ThreadLocal<ContactSolver> SOLVER = ThreadLocal.withInitial(ContactSolver::new);

    final List<ContactRow> rows = new ArrayList<>();

    /** The body in slot n is at n - 1. Slot 0 is for all that never move. */
    private final List<EngineBody> bodies = new ArrayList<>();

    private final WorkMeter work;
    private ContactVelocityConstraint[] constraints = {};
    private int count;
    private Velocity[] velocities = {new Velocity()};
    private double fastest;
    private int spareWork = SPARE_WORK;

    ContactRows(WorkMeter work) {
        this.work = work;
    }

    void beginTick() {
        spareWork = SPARE_WORK;
    }

    /** Whether even the spare passes have not been enough in this tick. */
    boolean isOutOfPasses() {
        return spareWork <= 0;
    }

    /** Takes the points with no impulse and a parting speed of zero. Those that are {@code alone} are never paired. */
    void load(List<ContactPoint> points, Predicate<ContactPoint> alone) {
        load(points, alone, true);
    }

    /** The same for a solve in which motors hold nothing. */
    void loadWithoutMotors(List<ContactPoint> points) {
        load(points, point -> false, false);
    }

    private void load(List<ContactPoint> points, Predicate<ContactPoint> alone, boolean holds) {
        work.spend(3L * points.size());
        rows.clear();
        for (EngineBody body : bodies) {
            body.slot = 0;
        }
        bodies.clear();
        count = 0;
        for (int i = 0; i < points.size(); i++) {
            ContactPoint point = points.get(i);
            ContactRow row = new ContactRow(point, nextConstraint(point, holds), 0);
            rows.add(row);
            if (i + 1 < points.size() && !alone.test(point) && pairUp(row, points.get(i + 1))) {
                i++;
            }
        }
    }

    /** The two ends of a flat contact are solved as one, or a stack would rock. */
    private boolean pairUp(ContactRow row, ContactPoint next) {
        if (next.first != row.point.first || next.second != row.point.second || !next.normal.equals(row.startNormal)) {
            return false;
        }
        ContactVelocityConstraint constraint = row.constraint;
        ContactRow other = new ContactRow(next, constraint, 1);
        double first = row.normalResponse();
        double second = other.normalResponse();
        double both = row.response(other, row.startNormal);
        double determinant = first * second - both * both;
        if (first * first >= MAX_CONDITION * determinant) {
            return false;
        }
        constraint.pointCount = 2;
        constraint.K.ex.set((float) first, (float) both);
        constraint.K.ey.set((float) both, (float) second);
        constraint.normalMass.ex.set((float) (second / determinant), (float) (-both / determinant));
        constraint.normalMass.ey.set((float) (-both / determinant), (float) (first / determinant));
        rows.add(other);
        return true;
    }

    private ContactVelocityConstraint nextConstraint(ContactPoint point, boolean mayHold) {
        if (count == constraints.length) {
            constraints = Arrays.copyOf(constraints, 2 * count + 2);
            for (int i = count; i < constraints.length; i++) {
                constraints[i] = new ContactVelocityConstraint();
            }
        }
        ContactVelocityConstraint constraint = constraints[count++];
        EngineBody a = point.first.body;
        EngineBody b = point.second.body;
        constraint.indexA = slot(a);
        constraint.indexB = slot(b);
        // Where neither yields, one of the motors has to stall.
        boolean holds = mayHold && (a.yields() || b.yields());
        constraint.invMassA = holds && a.held ? 0 : (float) a.inverseMass;
        constraint.invMassB = holds && b.held ? 0 : (float) b.inverseMass;
        constraint.invIA = holds && a.turnHeld ? 0 : (float) a.inverseInertia;
        constraint.invIB = holds && b.turnHeld ? 0 : (float) b.inverseInertia;
        constraint.normal.set((float) point.normal.x(), (float) point.normal.y());
        constraint.friction = (float) point.material.friction();
        constraint.tangentSpeed = 0;
        constraint.pointCount = 1;
        return constraint;
    }

    private int slot(EngineBody body) {
        if (body.slot == 0 && body.moves()) {
            bodies.add(body);
            body.slot = bodies.size();
            if (body.slot == velocities.length) {
                velocities = Arrays.copyOf(velocities, 2 * body.slot);
                for (int i = body.slot; i < velocities.length; i++) {
                    velocities[i] = new Velocity();
                }
            }
        }
        return body.slot;
    }

    /** Applies the impulses that the rows have been given as a first guess. */
    void warmStart() {
        if (!rows.isEmpty()) {
            handOver();
            solver().warmStart();
            takeBack();
        }
    }

    /** Gives static friction to the contacts that are at rest. Call before the kick changes the velocities. */
    void noteSlips() {
        for (ContactRow row : rows) {
            ContactMaterial material = row.point.material;
            if (material.staticFriction() != material.friction()) {
                row.startSlip = row.slip();
                row.constraint.friction =
                        (float) (Math.abs(row.startSlip) < STUCK ? material.staticFriction() : material.friction());
            }
        }
    }

    /** Gives static friction to the contacts that have stopped or turned back in this solve, and says whether any has. */
    boolean catchStopped() {
        boolean any = false;
        for (ContactRow row : rows) {
            if (Math.abs(row.startSlip) >= STUCK && row.slip() * Math.signum(row.startSlip) < STUCK) {
                row.startSlip = 0;
                row.constraint.friction = (float) row.point.material.staticFriction();
                any = true;
            }
        }
        return any;
    }

    /** Gives sliding friction to the contacts that static friction did not hold, and says whether there are any. */
    boolean releaseSlipping() {
        boolean any = false;
        for (ContactRow row : rows) {
            float sliding = (float) row.point.material.friction();
            if (row.constraint.friction != sliding && row.engine.normalImpulse > 0 && Math.abs(row.slip()) >= STUCK) {
                row.constraint.friction = sliding;
                any = true;
            }
        }
        return any;
    }

    /** One plain pass over the contacts. */
    void pass() {
        if (!rows.isEmpty()) {
            work.spend(rows.size());
            handOver();
            solver().solveVelocityConstraints();
            takeBack();
        }
    }

    /**
     * Goes over the contacts until nothing changes by more than the tolerance, in m/s, and gives the passes that it took.
     * Any joints are solved after each pass.
     *
     * <p>A light body passes on little of each correction to a heavy one, so plain passes would creep. Between them the
     * impulses are carried on along their trend, by the nonsmooth conjugate gradient method of Silcowitz, Niebe and Erleben.
     */
    int converge(int most, double tolerance, Joints joints) {
        handOver();
        double lastChange = 0;
        for (int passes = 1; ; passes++) {
            work.spend(2L * rows.size());
            solver().solveVelocityConstraints();
            double change = 0;
            boolean settled = true;
            for (ContactRow row : rows) {
                change += row.noteChange();
                settled = settled && row.isSettled(tolerance + rounding());
            }
            boolean done = settled || (passes >= most && !takeSparePass());
            if (!done) {
                extrapolate(passes > 2 && change <= lastChange ? change / lastChange : 0);
            }
            lastChange = change;
            if (done || !joints.isEmpty()) {
                takeBack();
                joints.solve();
                if (done) {
                    return passes;
                }
                handOver();
            }
        }
    }

    /** A few contacts that are still far out get more passes, or a sudden load could be left to throw a body. */
    private boolean takeSparePass() {
        if (rows.size() >= FEW || spareWork <= 0 || rows.stream().allMatch(row -> row.isSettled(FAR_OUT))) {
            return false;
        }
        spareWork -= 1 + rows.size() + bodies.size();
        return true;
    }

    private void extrapolate(double share) {
        for (ContactRow row : rows) {
            row.extrapolate(share, velocities[row.constraint.indexA], velocities[row.constraint.indexB]);
        }
    }

    /** What the engine's floats cannot resolve at the present speeds, in m/s. */
    double rounding() {
        return rows.isEmpty() ? 0 : 4e-7 * fastest;
    }

    private ContactSolver solver() {
        ContactSolver solver = SOLVER.get();
        // Storing a reference costs the garbage collector more than comparing it does.
        if (solver.m_velocityConstraints != constraints || solver.m_velocities != velocities) {
            solver.m_velocityConstraints = constraints;
            solver.m_velocities = velocities;
        }
        solver.m_count = count;
        return solver;
    }

    private void handOver() {
        fastest = 0;
        for (EngineBody body : bodies) {
            Velocity velocity = velocities[body.slot];
            velocity.v.set((float) body.vx, (float) body.vy);
            velocity.w = (float) body.spin;
            double speed = Math.abs(body.vx) + Math.abs(body.vy);
            fastest = speed > fastest ? speed : fastest;
        }
    }

    /** Takes only the change, so that the digits which a float drops are kept. */
    private void takeBack() {
        for (EngineBody body : bodies) {
            Velocity velocity = velocities[body.slot];
            body.vx += (double) velocity.v.x - (float) body.vx;
            body.vy += (double) velocity.v.y - (float) body.vy;
            body.spin += (double) velocity.w - (float) body.spin;
        }
        for (ContactRow row : rows) {
            row.loadJoints();
        }
    }
}
