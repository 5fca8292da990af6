package dev.pinion.physics.solver;

import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.contact.Contacts;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.joint.Joints;
import java.util.List;

/**
 * Decides how long a substep is: as long as the effort allows, but cut short at an impact, so that each bounce happens at its
 * own moment.
 *
 * <p>A crowd has too many impacts for that. Once a tick's cuts are used up, a contact is solved in the substep in which it is
 * due, and substeps are kept short enough for nothing to pass through anything.
 */
final class StepLength {
    /** Seconds. Less time than this is not worth a substep. */
    private static final double SHORTEST = 1e-8;

    /** Cuts times the size of the scene in one tick. */
    private static final int CUT_WORK = 2_400;

    private static final int MAX_CUTS = 256;

    /** A scene that has used up a tick's cuts is taken for a crowd for this many ticks. */
    private static final int CROWDED_TICKS = 30;

    /** Metres that a ball may roll past the end of a surface within a substep. */
    private static final double OVERRUN = 5e-4;

    /** Radians in a substep for the sideways swing of a loaded link. It becomes unstable at 2. */
    private static final double STABLE = 0.5;

    /** The same, beyond which a chain that snaps taut would come out with the wrong energy. */
    private static final double COARSEST = 1;

    /** Substeps from which a load may grow too fast for the last one to be a guide. */
    private static final int STRAINED = 64;

    /** Substeps that are spent on following such a swing closely. A faster one is a quiver with little energy in it. */
    private static final int CLOSE_SWING = 8;

    /** The same for a contact that turns in a crowd. */
    private static final int CLOSE_CROWD = 2;

    /** rad/s. A contact that turns more slowly is as good as at rest. */
    private static final double SLIGHT_TURN = 0.02;

    /** m/s by which a joint may still miss its aim. */
    private static final double MISSED = 0.01;

    private final Effort effort;
    private final Contacts contacts;
    private final VelocitySolver solver;
    private final FailureWatch watch;
    private final boolean continuous;
    private int cutsLeft;
    private int crowdedTicks;

    StepLength(Effort effort, Contacts contacts, VelocitySolver solver, FailureWatch watch, boolean continuous) {
        this.effort = effort;
        this.contacts = contacts;
        this.solver = solver;
        this.watch = watch;
        this.continuous = continuous;
    }

    void beginTick(long size) {
        cutsLeft = Math.clamp(CUT_WORK / Math.max(size, 1), 1, MAX_CUTS);
        crowdedTicks = Math.max(crowdedTicks - 1, 0);
    }

    boolean isCrowded() {
        return crowdedTicks > 0;
    }

    /** Seconds ahead in which contacts must be found before they touch. */
    double lookAhead() {
        return isCrowded() && continuous ? effort.seconds() : 0;
    }

    /** Up to the next of the moments that divide the tick equally. */
    double propose(double secondsLeft) {
        // In these cases the outcome depends on the length, so it must not be a whole tick.
        if (!continuous || solver.hasStatedPasses() || contacts.anyExcused() || contacts.anyBlended()) {
            effort.atLeast(Effort.PROMPT);
        }
        return secondsLeft - effort.seconds() * Math.max(0, Math.ceil(secondsLeft / effort.seconds() - 1e-6) - 1);
    }

    /** With the bodies at the end of a substep that has been tried: its length again if it may stand, or a shorter one. */
    double review(
            double seconds, double secondsLeft, List<EngineBody> bodies, Joints.Worst missed, StepListener scene) {
        double before = effort.seconds();
        raiseEffort(seconds, bodies, missed);
        if (effort.seconds() < before && propose(secondsLeft) < seconds) {
            return propose(secondsLeft);
        }
        if (isCrowded()) {
            return seconds;
        }
        double fraction = scene.fractionToKeep(seconds);
        if (continuous) {
            fraction = contacts.firstImpact(seconds, Math.min(fraction, endOfSurface(seconds)));
        }
        double cut = Math.max(fraction * seconds, SHORTEST);
        if (cut > seconds - SHORTEST) {
            return seconds;
        }
        if (--cutsLeft == 0) {
            crowdedTicks = CROWDED_TICKS;
        }
        return cut;
    }

    private void raiseEffort(double seconds, List<EngineBody> bodies, Joints.Worst missed) {
        if (missed.joint() != null && !(missed.amount() < MISSED) && !effort.redouble()) {
            watch.failToFollow(missed.joint());
        }
        for (EngineBody body : bodies) {
            // The engine looks for neighbours only round where a shape starts and ends.
            effort.follow(body.turningRadius > 0 ? Math.abs(body.spin) : 0, 0.25, 64);
            effort.follow(Math.max(body.damping, body.spinDamping), 0.1, 16);
        }
        effort.follow(solver.joints.fastestTurn(), Effort.FINE);
        followLoadedLinks(seconds);
        for (ContactRow row : solver.contacts.rows) {
            if (row.engine.normalImpulse > 0 && row.startGap < ContactPoint.TOUCHING) {
                effort.followBriefly(turn(row, seconds) / seconds, Effort.FINE, isCrowded() ? CLOSE_CROWD : 128);
                // In a heap, nothing swings for long enough to show a drift.
                if (solver.contacts.rows.size() < ContactRows.FEW) {
                    effort.follow(swing(row, seconds), 2 * Effort.FINE, CLOSE_SWING);
                }
            }
        }
        Contacts.Fastest fastest = lookAhead() > 0 ? contacts.fastest(seconds) : null;
        if (fastest != null) {
            effort.followBriefly(fastest.rate(), 0.5, Integer.MAX_VALUE);
            if (fastest.rate() * effort.shortestSeconds() > 4) {
                watch.fail(
                        SolverFailure.Kind.TOO_FAST, List.of(fastest.pair().first.owner, fastest.pair().second.owner));
            }
        }
    }

    private void followLoadedLinks(double seconds) {
        double swing = solver.joints.fastestSwing();
        effort.follow(swing, 2 * Effort.FINE, CLOSE_SWING);
        effort.follow(swing, STABLE);
        if (!effort.isStated() && effort.substeps() >= STRAINED) {
            Joints.Worst tried = solver.joints.fastestSwingTried(Math.max(seconds, effort.seconds()) / 2);
            if (tried.joint() != null && tried.amount() * effort.seconds() > COARSEST && !effort.redouble()) {
                watch.failToFollow(tried.joint());
            }
        }
    }

    /** Radians by which a contact's normal, or an arm that leads to it, has turned. */
    private static double turn(ContactRow row, double seconds) {
        EngineBody pivoting = row.point.second.body;
        return Math.max(
                row.startNormal.distance(row.point.normal),
                pivoting.turningRadius > 0 ? Math.abs(pivoting.spin) * seconds : 0);
    }

    /** In rad/s: how fast its load would make a body swing to and fro in the bend that it is moving through. */
    private static double swing(ContactRow row, double seconds) {
        double turn = row.startNormal.distance(row.point.normal);
        if (turn < SLIGHT_TURN * seconds) {
            return 0;
        }
        double travel = seconds * row.point.first.body.velocity().distance(row.point.second.body.velocity());
        double acceleration = row.engine.normalImpulse * row.normalResponse() / (seconds / 2);
        return Math.sqrt(acceleration * turn / travel);
    }

    /** The fraction at which a ball has just rolled off the end of the surface that holds it up. */
    private double endOfSurface(double seconds) {
        double fraction = 1;
        for (ContactRow row : solver.contacts.rows) {
            double overrun = row.engine.normalImpulse > 0 ? row.point.overrun() : 0;
            if (overrun > OVERRUN) {
                EngineBody ball = row.point.second.body;
                double travel = seconds * ball.velocity().distance(row.point.first.body.velocityAt(ball.centre()));
                fraction = Math.min(fraction, Math.max(1 - (overrun - OVERRUN / 4) / travel, 0.01));
            }
        }
        return fraction;
    }
}
