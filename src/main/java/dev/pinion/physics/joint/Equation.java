package dev.pinion.physics.joint;

import dev.pinion.physics.engine.EngineBody;
import java.util.Arrays;

/** A row as one solve sees it: with the Jacobian that it had as the solve began, a rate to reach, and bounds on its impulse. */
final class Equation {
    final Joint joint;
    final Row row;

    double rate;
    double least;
    double most;

    /** Whether the impulse is held at one of its bounds, and so is left out of the matrix. */
    boolean clamped;

    /** Whether its group is being let out, and so is not expected to reach its rate. */
    boolean giving;

    private final EngineBody[] bodies;
    private final double[] jacobian;

    Equation(Joint joint, Row row) {
        this.joint = joint;
        this.row = row;
        this.bodies = joint.bodies;
        this.jacobian = new double[row.jacobian.length];
    }

    /** Takes the row's present Jacobian, and says whether it is a new one. */
    boolean freeze() {
        row.startError = row.error;
        boolean changed = false;
        for (int i = 0; i < jacobian.length; i++) {
            changed |= Double.doubleToRawLongBits(jacobian[i]) != Double.doubleToRawLongBits(row.jacobian[i]);
            jacobian[i] = row.jacobian[i];
        }
        return changed;
    }

    // Every joint has two bodies, and few have more. A loop over two takes longer to set up than to run.

    double presentRate() {
        double sum = 0 + rateOf(0) + rateOf(1);
        for (int i = 2; i < bodies.length; i++) {
            sum += rateOf(i);
        }
        return sum;
    }

    void apply(double impulse) {
        row.impulse += impulse;
        push(0, impulse);
        push(1, impulse);
        for (int i = 2; i < bodies.length; i++) {
            push(i, impulse);
        }
    }

    /** By how much a unit impulse on the other changes this one's rate. */
    double responseTo(Equation other) {
        if (bodies.length == 2 && other.bodies.length == 2) {
            return 0 + response(0, other, 0) + response(0, other, 1) + response(1, other, 0) + response(1, other, 1);
        }
        double sum = 0;
        for (int i = 0; i < bodies.length; i++) {
            for (int k = 0; k < other.bodies.length; k++) {
                sum += response(i, other, k);
            }
        }
        return sum;
    }

    private double rateOf(int i) {
        EngineBody body = bodies[i];
        return jacobian[3 * i] * body.vx + jacobian[3 * i + 1] * body.vy + jacobian[3 * i + 2] * body.spin;
    }

    private void push(int i, double impulse) {
        EngineBody body = bodies[i];
        body.vx += impulse * body.inverseMass * jacobian[3 * i];
        body.vy += impulse * body.inverseMass * jacobian[3 * i + 1];
        body.spin += impulse * body.inverseInertia * jacobian[3 * i + 2];
    }

    /** Through this one's body i, if that is the other's body k. */
    private double response(int i, Equation other, int k) {
        if (bodies[i] != other.bodies[k]) {
            return 0;
        }
        return bodies[i].inverseMass
                        * (jacobian[3 * i] * other.jacobian[3 * k] + jacobian[3 * i + 1] * other.jacobian[3 * k + 1])
                + bodies[i].inverseInertia * jacobian[3 * i + 2] * other.jacobian[3 * k + 2];
    }

    /** Whether it is a motor without a limit that missed its speed in the latest solve. */
    boolean isStalled() {
        return clamped && row.maxEffort >= Joints.UNLIMITED && row.impulse != 0;
    }

    /** Whether it is an end stop that pushed in the latest solve. A taut rope is none. */
    boolean isAtALimit() {
        return row.endStop && !clamped;
    }

    boolean sharesABodyWith(Equation other) {
        return Arrays.stream(bodies)
                .anyMatch(body -> body.moves() && Arrays.asList(other.bodies).contains(body));
    }
}
