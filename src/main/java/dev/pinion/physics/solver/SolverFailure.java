package dev.pinion.physics.solver;

import java.util.List;

/** Something that the solver cannot make hold, however hard it works. */
public record SolverFailure(Kind kind, List<Object> owners) {
    public enum Kind {
        /** A joint cannot be closed, because others or fixed parts keep its ends apart. */
        JOINT_APART,
        /** A joint turns too fast, or is loaded too heavily, for the shortest substep. */
        JOINT_UNSTABLE,
        MOTOR_STALLED,
        /** Two parts keep being driven into each other. */
        CRUSHED,
        /** Two parts meet too often for the shortest substep. */
        TOO_FAST
    }
}
