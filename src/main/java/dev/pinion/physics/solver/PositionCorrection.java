package dev.pinion.physics.solver;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.engine.EngineBody;
import java.util.List;

/**
 * Moves bodies out of each other and back onto their joints, without changing any velocity. An ordinary substep leaves it
 * nothing to do. It is for what starts out wrong, is put somewhere wrong, or is given too few iterations.
 */
final class PositionCorrection {
    /** Metres of overlap that are left alone. */
    private static final double OVERLAP = 1e-4;

    /** The same in a crowd, where the solver cannot finish. */
    private static final double CROWDED_OVERLAP = 2e-3;

    /** Metres or radians of a joint's error that are left alone. */
    private static final double JOINT_ERROR = 2e-5;

    /** Metres or radians in one correction, beyond which its straight-line estimate is no good. */
    private static final double MAX_MOVE = 0.2;

    /** Something that is wedged for good must not cost a full solve at every substep. */
    private static final int MAX_PASSES = 20;

    private final VelocitySolver solver;
    private final boolean singlePass;

    PositionCorrection(VelocitySolver solver, boolean singlePass) {
        this.solver = solver;
        this.singlePass = singlePass;
    }

    /** Says whether anything moved, and so must be measured again. */
    boolean correct(List<EngineBody> bodies, List<ContactPoint> points, boolean crowded) {
        double jointError = solver.joints.greatestError().amount();
        boolean needed = jointError > JOINT_ERROR;
        for (ContactPoint point : points) {
            needed |= point.gap < -(crowded ? CROWDED_OVERLAP : OVERLAP);
        }
        if (!needed) {
            return false;
        }
        for (EngineBody body : bodies) {
            body.markStart();
            body.vx = 0;
            body.vy = 0;
            body.spin = 0;
        }
        findMoves(points, Math.min(1, MAX_MOVE / jointError));
        return move(bodies);
    }

    /** Leaves each body's move in its velocity. */
    private void findMoves(List<ContactPoint> points, double share) {
        solver.joints.beginCorrection(share);
        solver.contacts.loadWithoutMotors(points);
        for (ContactRow row : solver.contacts.rows) {
            row.constraint.friction = 0;
            // No further than half a body's depth, so that it is not pushed through whatever lies behind it.
            row.engine.velocityBias = (float) Math.min(-row.startGap, Math.min(MAX_MOVE, row.point.depth() / 2));
        }
        if (singlePass) {
            solver.pass();
        } else {
            solver.solve(OVERLAP / 100, Math.min(solver.passes(), MAX_PASSES));
        }
    }

    private static boolean move(List<EngineBody> bodies) {
        double turn = 0;
        for (EngineBody body : bodies) {
            turn = Math.max(turn, Math.abs(body.spin));
        }
        boolean moved = false;
        for (EngineBody body : bodies) {
            boolean moves = Math.abs(body.vx) + Math.abs(body.vy) + Math.abs(body.spin) > 1e-9;
            body.drift(Math.min(1, MAX_MOVE / turn));
            Vec centre = body.centre();
            double angle = body.angle;
            body.returnToStart();
            if (moves) {
                body.shift(centre, angle);
                moved = true;
            }
        }
        return moved;
    }
}
