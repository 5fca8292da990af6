package dev.pinion.physics.solver;

import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.WorkMeter;
import dev.pinion.physics.joint.Joints;
import java.util.List;

/** Finds the impulses with which joints and contacts all hold, by solving each in turn until neither disturbs the other. */
final class VelocitySolver {
    /** m/s². A solve is finished when what it still changes amounts to less than this acceleration. */
    private static final double TOLERANCE = 2e-4;

    /** m/s. In a very short substep, the rounding of a position alone amounts to this much. */
    private static final double LEAST_TOLERANCE = 1e-7;

    /** The aim may be this many times coarser: it errs across the motion, where it does no work. */
    private static final double AIM_TOLERANCE = 5;

    /** m/s. An overlap is undone just fast enough for rounding not to add up. Faster would give the bodies energy. */
    private static final double RECOVERY = 5e-6;

    private static final int MAX_AIMS = 12;

    /** Passes times their size times substeps, so that a lone heavy stack gets many passes and a great pile few. */
    private static final int WORK = 12_000;

    private static final int MIN_PASSES = 6;

    final ContactRows contacts;
    final Joints joints;

    /** For each half of a substep: half of the lesson's {@code iterations}, or 0. */
    private final int statedPasses;

    private final Effort effort;
    private int passesLeft;

    VelocitySolver(Joints joints, Effort effort, int iterations, WorkMeter work) {
        contacts = new ContactRows(work);
        this.effort = effort;
        this.joints = joints;
        this.statedPasses = (iterations + 1) / 2;
    }

    /** Takes the points for half a substep, with the forces that they last had. Call before the kick. */
    void load(List<ContactPoint> points, double halfSeconds) {
        contacts.load(points, point -> false);
        contacts.noteSlips();
        for (ContactRow row : contacts.rows) {
            row.setImpulses(row.point.normalForce * halfSeconds, row.point.frictionForce * halfSeconds);
        }
    }

    /**
     * Sets the velocities so that everything holds where they take the bodies, and leaves the bodies there, measured.
     * Gives the joint that is furthest from that, with an amount of zero if the aim has converged.
     */
    Joints.Worst aim(List<EngineBody> bodies, double seconds) {
        joints.beginDrift(seconds / 2);
        contacts.warmStart();
        if (statedPasses == 0 && !contacts.rows.isEmpty()) {
            // Or a light linked body would be aimed from wherever a heavy one's push alone had flung it.
            joints.solve();
        }
        passesLeft = passes();
        double tolerance = tolerance(seconds);
        for (int round = 0; ; round++) {
            for (EngineBody body : bodies) {
                body.drift(seconds);
            }
            Joints.Worst missed = joints.aim(seconds);
            double correction = Math.max(missed.amount(), aimContacts(seconds));
            if (statedPasses > 0) {
                if (round == statedPasses) {
                    return new Joints.Worst(null, 0);
                }
                pass();
                switchFriction(tolerance);
            } else if (round > 0 && correction < AIM_TOLERANCE * tolerance + 2 * contacts.rounding()) {
                return new Joints.Worst(null, 0);
            } else if (round == MAX_AIMS || (round > 1 && passesLeft == 0 && joints.isEmpty())) {
                return missed;
            } else {
                converge(tolerance);
                switchFriction(tolerance);
            }
        }
    }

    /** Gives the greatest correction that matters, in m/s. */
    private double aimContacts(double seconds) {
        double greatest = 0;
        for (ContactRow row : contacts.rows) {
            row.point.measure();
            double missing = (Math.min(row.startGap + RECOVERY * seconds, 0) - row.point.gap) / seconds;
            row.engine.velocityBias = (float) (row.partingSpeed() + missing);
            greatest = Math.max(greatest, row.engine.normalImpulse > 0 ? Math.abs(missing) : missing);
            if (row.constraint.pointCount == 1 && row.constraint.friction > 0) {
                greatest = Math.max(greatest, row.aimFriction());
            }
        }
        return greatest;
    }

    /** Sets the velocities so that nothing is moving into a contact or out of a joint. */
    void settle(double seconds) {
        joints.beginKick(seconds / 2);
        contacts.warmStart();
        solve(tolerance(seconds), passes());
        switchFriction(tolerance(seconds));
    }

    /** Solves whatever has been begun in at most so many passes, and gives how many it took. */
    int solve(double tolerance, int most) {
        if (statedPasses > 0) {
            for (int i = 0; i < statedPasses; i++) {
                pass();
            }
            return statedPasses;
        }
        passesLeft = most;
        converge(tolerance);
        return most - passesLeft;
    }

    boolean hasStatedPasses() {
        return statedPasses > 0;
    }

    /** The most for one solve. */
    int passes() {
        return (int) Math.max(WORK / (size() * Math.max(effort.substeps(), Effort.PROMPT)), MIN_PASSES);
    }

    /** A measure of the work in one pass. */
    long size() {
        return 1 + contacts.rows.size() + joints.size();
    }

    void pass() {
        joints.solve();
        contacts.pass();
    }

    /** Ends with the joints, so that if the passes run out it is a contact that gives. */
    private void converge(double tolerance) {
        joints.solve();
        if (!contacts.rows.isEmpty()) {
            passesLeft = Math.max(passesLeft - contacts.converge(Math.max(passesLeft, 2), tolerance, joints), 0);
        }
    }

    private void switchFriction(double tolerance) {
        if (contacts.catchStopped()) {
            solve(tolerance, passes());
        }
        if (contacts.releaseSlipping()) {
            solve(tolerance, passes());
        }
    }

    private static double tolerance(double seconds) {
        return Math.max(TOLERANCE * seconds, LEAST_TOLERANCE);
    }
}
