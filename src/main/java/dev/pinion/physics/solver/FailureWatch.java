package dev.pinion.physics.solver;

import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.joint.Joint;
import dev.pinion.physics.joint.Joints;
import dev.pinion.physics.solver.SolverFailure.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells an error that the solver is still working off from one that it never will. */
final class FailureWatch {
    /** Metres or radians. */
    private static final double JOINT_ERROR = 1e-3;

    /** m/s at which two parts still close after a solve. */
    private static final double CRUSHING = 0.05;

    /** Of the thinner shape's half width, and no less than 3 mm: an overlap under load that anyone would see. */
    private static final double SUNK = 0.3;

    private static final double LEAST_SUNK = 3e-3;

    private @Nullable SolverFailure failure;
    private final Persistence apart = new Persistence();
    private final Persistence stalled = new Persistence();
    private final Persistence crushing = new Persistence();
    private final Persistence sinking = new Persistence();
    private @Nullable ContactPoint crushed;

    /** Whether an error has lasted without getting better. */
    private static final class Persistence {
        private static final double MAX_SECONDS = 0.25;

        /** Under a load that nothing can bear, substeps soon become too short for time to tell. */
        private static final int MAX_SUBSTEPS = 120;

        /** An error that falls below this share of its least so far is getting better. */
        private static final double BETTER = 0.98;

        private double least = Double.POSITIVE_INFINITY;
        private double seconds;
        private int substeps;

        /** The error is zero if there is none. */
        boolean lasts(double error, double elapsed) {
            boolean afresh = error == 0 || error < BETTER * least;
            least = error == 0 ? Double.POSITIVE_INFINITY : afresh ? error : least;
            seconds = afresh ? 0 : seconds + elapsed;
            substeps = afresh ? 0 : substeps + 1;
            return seconds > MAX_SECONDS || substeps > MAX_SUBSTEPS;
        }
    }

    @Nullable
    SolverFailure failure() {
        return failure;
    }

    void fail(Kind kind, List<Object> owners) {
        if (failure == null) {
            failure = new SolverFailure(kind, owners);
        }
    }

    /** For a joint that no substep is short enough for. If it began out of place, its load is only a symptom. */
    void failToFollow(Joint joint) {
        fail(joint.startError() > JOINT_ERROR ? Kind.JOINT_APART : Kind.JOINT_UNSTABLE, List.of(joint.owner));
    }

    /** Call after the second half of a substep has been solved. */
    void watch(Joints joints, ContactRows contacts, double seconds) {
        Joints.Worst error = joints.greatestError();
        if (apart.lasts(error.amount() < JOINT_ERROR ? 0 : error.amount(), seconds) && error.joint() != null) {
            fail(Kind.JOINT_APART, List.of(error.joint().owner));
        }
        Joint motor = joints.stalledMotor();
        if (stalled.lasts(motor == null ? 0 : 1, seconds) && motor != null) {
            fail(Kind.MOTOR_STALLED, List.of(motor.owner));
        }
        watchContacts(contacts.rows, seconds);
        watchOverlaps(contacts, seconds);
    }

    private void watchContacts(List<ContactRow> contacts, double seconds) {
        ContactPoint worst = null;
        for (ContactRow row : contacts) {
            if (row.point.residue > (worst == null ? CRUSHING : worst.residue)) {
                worst = row.point;
            }
        }
        double closing = worst != null && crushed != null && shareAMovingBody(worst, crushed) ? worst.residue : 0;
        crushed = worst;
        if (crushing.lasts(closing, seconds) && worst != null) {
            fail(Kind.CRUSHED, List.of(worst.first.owner, worst.second.owner));
        }
    }

    /** A body that is being crushed may give on either side in turn. */
    private static boolean shareAMovingBody(ContactPoint one, ContactPoint other) {
        return Stream.of(one.first.body, one.second.body)
                .anyMatch(body -> body.moves() && (body == other.first.body || body == other.second.body));
    }

    private void watchOverlaps(ContactRows contacts, double seconds) {
        ContactPoint worst = null;
        for (ContactRow row : contacts.rows) {
            ContactPoint point = row.point;
            if (point.gap < (worst == null ? -LEAST_SUNK : worst.gap)
                    && point.normalForce > 0
                    && -point.gap > SUNK * point.thinnerDepth()) {
                worst = point;
            }
        }
        boolean lasts = sinking.lasts(worst == null ? 0 : -worst.gap, seconds);
        // With no passes left to save it, a small body would be squeezed out before the error had lasted.
        if (worst != null && (lasts || (contacts.isOutOfPasses() && worst.residue > CRUSHING))) {
            fail(Kind.CRUSHED, List.of(worst.first.owner, worst.second.owner));
        }
    }
}
