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

    double presentRate() {
        double sum = 0;
        for (int i = 0; i < bodies.length; i++) {
            EngineBody body = bodies[i];
            sum += jacobian[3 * i] * body.vx + jacobian[3 * i + 1] * body.vy + jacobian[3 * i + 2] * body.spin;
        }
        return sum;
    }

    void apply(double impulse) {
        row.impulse += impulse;
        for (int i = 0; i < bodies.length; i++) {
            EngineBody body = bodies[i];
            body.vx += impulse * body.inverseMass * jacobian[3 * i];
            body.vy += impulse * body.inverseMass * jacobian[3 * i + 1];
            body.spin += impulse * body.inverseInertia * jacobian[3 * i + 2];
        }
    }

    /** By how much a unit impulse on the other changes this one's rate. */
    double responseTo(Equation other) {
        double sum = 0;
        for (int i = 0; i < bodies.length; i++) {
            for (int k = 0; k < other.bodies.length; k++) {
                if (bodies[i] == other.bodies[k]) {
                    sum += bodies[i].inverseMass
                                    * (jacobian[3 * i] * other.jacobian[3 * k]
                                            + jacobian[3 * i + 1] * other.jacobian[3 * k + 1])
                            + bodies[i].inverseInertia * jacobian[3 * i + 2] * other.jacobian[3 * k + 2];
                }
            }
        }
        return sum;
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
