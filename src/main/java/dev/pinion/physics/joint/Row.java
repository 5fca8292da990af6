package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;

/** One equation of a joint. Its error changes at the rate {@code jacobian · (vx, vy, spin)}, summed over the joint's bodies. */
final class Row {
    enum Kind {
        /** The error stays zero. */
        EQUAL,
        /** The error stays at or above zero, so the row can only push. */
        AT_LEAST,
        /** The rate is the row's speed, if its effort allows. */
        MOTOR
    }

    final Kind kind;
    final double[] jacobian;

    /** In metres or radians. */
    double error;

    /** The same, as the solve that is under way began. */
    double startError;

    /** Metres by which it has been let out for good. See {@link Give}. */
    double give;

    /** Whether it is one of the limits of a hinge or a slider. */
    boolean endStop;

    double speed;
    double maxEffort;

    /** In newtons or newton metres, at the end of the latest substep. */
    double force;

    /** What impacts put through it in the latest substep, in N s or N m s. */
    double blow;

    /** In the solve that is under way. */
    double impulse;

    Row(Kind kind, int bodies) {
        this.kind = kind;
        this.jacobian = new double[3 * bodies];
    }

    void set(int body, double x, double y, double turn) {
        jacobian[3 * body] = x;
        jacobian[3 * body + 1] = y;
        jacobian[3 * body + 2] = turn;
    }

    /** The error grows as a point of the body, at this arm from its centre, moves along the direction. */
    void set(int body, Vec direction, Vec arm) {
        set(body, direction.x(), direction.y(), arm.cross(direction));
    }
}
