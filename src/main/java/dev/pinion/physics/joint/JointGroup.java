package dev.pinion.physics.joint;

import dev.pinion.physics.engine.WorkMeter;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Joints that are solved at once, by factoring their matrix, so that a light link holds a heavy load exactly. Ropes, limits
 * and motors have bounded impulses, and are switched in and out of the matrix one at a time: the active-set method.
 */
final class JointGroup {
    /** In m/s or rad/s, and in proportion for greater rates. */
    private static final double SOLVED = 1e-9;

    /** Further solves of what is left over. They make up for the matrix's softness when impulses are huge. */
    private static final int MAX_REFINEMENTS = 3;

    /** Enough for rows that repeat others to share the load, and not divide by zero. */
    private static final double FIRM = 1e-11;

    /** Lets a group stretch in just the ways that its links resist least. */
    private static final double SOFT = 2e-3;

    final Equation[] equations;
    final Give give;
    private final SkylineMatrix matrix;
    private final double[] change;
    private final int bounded;
    private final WorkMeter work;
    private boolean factored;
    private boolean giving;

    JointGroup(List<Joint> joints, WorkMeter work) {
        this.work = work;
        equations = joints.stream()
                .flatMap(joint -> joint.rows.stream().map(row -> new Equation(joint, row)))
                .toArray(Equation[]::new);
        matrix = new SkylineMatrix(IntStream.range(0, equations.length)
                .map(i -> IntStream.range(0, i)
                        .filter(j -> equations[i].sharesABodyWith(equations[j]))
                        .findFirst()
                        .orElse(i))
                .toArray());
        give = new Give(joints, equations);
        change = new double[equations.length];
        int count = 0;
        for (Equation equation : equations) {
            equation.clamped = equation.row.kind == Row.Kind.AT_LEAST;
            count += equation.row.kind == Row.Kind.EQUAL ? 0 : 1;
        }
        bounded = count;
    }

    long cost() {
        return matrix.cost();
    }

    /** Begins a solve where the bodies were last measured. Each equation must have its bounds. */
    void begin(double warmSeconds) {
        factored &= giving == give.isGiving();
        giving = give.isGiving();
        for (Equation equation : equations) {
            factored &= !equation.freeze();
            equation.giving = giving;
            Row row = equation.row;
            double previous = row.impulse;
            row.impulse = 0;
            if (equation.least == equation.most && !equation.clamped) {
                setClamped(equation, true);
            } else if (equation.clamped && row.kind == Row.Kind.MOTOR && equation.least < equation.most) {
                if (previous == 0 || row.maxEffort >= Joints.UNLIMITED) {
                    setClamped(equation, false);
                } else {
                    equation.apply(previous > 0 ? equation.most : equation.least);
                }
            } else if (equation.clamped && row.kind == Row.Kind.EQUAL) {
                setClamped(equation, false);
            }
            if (warmSeconds > 0 && !equation.clamped) {
                equation.apply(Math.clamp(row.force * warmSeconds, equation.least, equation.most));
            }
        }
    }

    /** Changes the velocities until each equation has its rate, or is at a bound that keeps it from that. */
    void solve() {
        int refinements = 0;
        for (int switches = 0; switches < 8 + 4 * bounded; ) {
            if (findResiduals() && refinements++ <= (giving ? 0 : MAX_REFINEMENTS)) {
                if (stepTowardsSolution()) {
                    continue;
                }
            } else if (!releaseOne()) {
                return;
            }
            switches++;
            refinements = 0;
        }
    }

    /** Says whether any is worth solving. */
    private boolean findResiduals() {
        work.spend(equations.length);
        boolean any = false;
        for (int i = 0; i < equations.length; i++) {
            Equation equation = equations[i];
            change[i] = equation.clamped ? 0 : equation.rate - equation.presentRate();
            any |= Math.abs(change[i]) > SOLVED * (1 + Math.abs(equation.rate));
        }
        return any;
    }

    /** Goes all the way and gives true, or as far as the first bound, which it clamps. */
    private boolean stepTowardsSolution() {
        factor();
        work.spend(matrix.entries() / 10);
        matrix.solve(change);
        double fraction = 1;
        int blocking = -1;
        for (int i = 0; bounded > 0 && i < equations.length; i++) {
            double room = (change[i] > 0 ? equations[i].most : equations[i].least) - equations[i].row.impulse;
            if (Math.abs(room) < fraction * Math.abs(change[i])) {
                fraction = Math.abs(room / change[i]);
                blocking = i;
            }
        }
        for (int i = 0; i < equations.length; i++) {
            equations[i].apply(fraction * change[i]);
        }
        if (blocking >= 0) {
            Equation blocked = equations[blocking];
            blocked.row.impulse = change[blocking] > 0 ? blocked.most : blocked.least;
            setClamped(blocked, true);
        }
        return blocking < 0;
    }

    /** Frees the clamped equation that is furthest from a rate which it could help to reach, if there is one. */
    private boolean releaseOne() {
        Equation worst = null;
        double furthest = 100 * SOLVED;
        for (int i = 0; bounded > 0 && i < equations.length; i++) {
            Equation equation = equations[i];
            if (equation.clamped) {
                double missing = equation.rate - equation.presentRate();
                boolean room =
                        missing > 0 ? equation.row.impulse < equation.most : equation.row.impulse > equation.least;
                if (room && Math.abs(missing) > furthest) {
                    furthest = Math.abs(missing);
                    worst = equation;
                }
            }
        }
        if (worst != null) {
            setClamped(worst, false);
        }
        return worst != null;
    }

    private void setClamped(Equation equation, boolean clamped) {
        equation.clamped = clamped;
        factored = false;
    }

    private void factor() {
        if (factored) {
            return;
        }
        work.spend(matrix.entries() + matrix.cost() / 40);
        for (int i = 0; i < equations.length; i++) {
            for (int j = matrix.firstColumn(i); j <= i; j++) {
                boolean leftOut = equations[i].clamped || equations[j].clamped;
                matrix.set(i, j, leftOut ? 0 : equations[i].responseTo(equations[j]));
            }
        }
        matrix.factor(giving ? SOFT : FIRM);
        factored = true;
    }
}
