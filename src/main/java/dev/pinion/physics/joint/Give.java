package dev.pinion.physics.joint;

import dev.pinion.physics.engine.EngineBody;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A rope or a chain that is dead straight between fixed ends would need an infinite pull to carry anything. So once, when a
 * group's forces show that, it is let out by a very little, for good.
 */
final class Give {
    /** How many times the forces that it balances a link may carry. A rope with more sags by under a third of a degree. */
    private static final double MAX_LEVERAGE = 100;

    /** Of a link's span. A rope that has been let out so far sags by about 2°. */
    private static final double MAX_GIVE = 5e-4;

    /** m/s². A load below this for each kilogram of the group is not worth looking into. */
    private static final double NOTABLE = 100;

    private static final double GIVE_SECONDS = 0.3;

    private final List<Joint> joints;
    private final Equation[] equations;
    private final double mass;

    /** Seconds for which it has been giving; zero before, and infinite after. */
    private double givingFor;

    Give(List<Joint> joints, Equation[] equations) {
        this.joints = joints;
        this.equations = equations;
        mass = joints.stream()
                .flatMap(joint -> joint.bodies().stream())
                .distinct()
                .filter(EngineBody::moves)
                .mapToDouble(body -> 1 / body.inverseMass)
                .sum();
    }

    boolean isGiving() {
        return givingFor > 0 && givingFor < GIVE_SECONDS;
    }

    /** Call after each substep. Gives the joint with the greatest load as the giving begins. */
    @Nullable
    Joint letOut(double seconds) {
        if (isGiving()) {
            givingFor += seconds;
            for (Equation equation : equations) {
                Row row = equation.row;
                if (row.kind == Row.Kind.EQUAL || row.error < 0) {
                    row.give += row.error;
                    row.error = 0;
                }
                double most = MAX_GIVE * equation.joint.span();
                givingFor = most > 0 && Math.abs(row.give) > most ? Double.POSITIVE_INFINITY : givingFor;
            }
            return null;
        }
        Joint taut = givingFor == 0 && joints.size() > 1 ? overTaut() : null;
        if (taut != null) {
            givingFor = Double.MIN_VALUE;
            for (Equation equation : equations) {
                equation.row.force = 0;
            }
        }
        return taut;
    }

    private @Nullable Joint overTaut() {
        Joint worst = null;
        double greatest = NOTABLE * mass;
        for (Joint joint : joints) {
            double load = joint.span() > 0 ? joint.load() : 0;
            if (load > greatest) {
                worst = joint;
                greatest = load;
            }
        }
        boolean taut = worst != null
                && greatest > MAX_LEVERAGE * netForces()
                && Arrays.stream(equations).noneMatch(Equation::isStalled);
        return taut ? worst : null;
    }

    /** The sum, over the moving bodies, of what the joints together put on each. A torque counts at the body's gyration. */
    private double netForces() {
        Map<EngineBody, double[]> net = new LinkedHashMap<>();
        for (Equation equation : equations) {
            EngineBody[] bodies = equation.joint.bodies;
            for (int i = 0; i < 3 * bodies.length; i++) {
                net.computeIfAbsent(bodies[i / 3], body -> new double[3])[i % 3] +=
                        equation.row.force * equation.row.jacobian[i];
            }
        }
        double sum = 0;
        for (Map.Entry<EngineBody, double[]> entry : net.entrySet()) {
            EngineBody body = entry.getKey();
            double[] force = entry.getValue();
            if (body.moves()) {
                sum += Math.abs(force[0])
                        + Math.abs(force[1])
                        + Math.abs(force[2]) * Math.sqrt(body.inverseInertia / body.inverseMass);
            }
        }
        return sum;
    }
}
