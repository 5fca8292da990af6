package dev.pinion.physics.joint;

import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.WorkMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** All the joints of a world, and what each kind of solve asks of them. */
public final class Joints {
    /** A motor with this much force or torque has no limit. */
    public static final double UNLIMITED = 1e9;

    /** Metres or radians from its end at which a rope is taut, or a limit reached. */
    private static final double AT_BOUND = 1e-5;

    /** In m/s or rad/s. Rounding is taken out this slowly, and anything greater by moving the bodies. */
    private static final double RECOVERY = 1e-4;

    /** Seconds. In an impact, a motor without a limit can give what it would in this time. */
    private static final double IMPACT = 1.0 / 240;

    private final List<Joint> joints = new ArrayList<>();
    private final boolean oneAtATime;
    private final WorkMeter work;
    private JointGroup[] groups = {};
    private Equation[] equations = {};
    private boolean grouped = true;
    private long cost;

    /** The joint that has most of something, and how much. */
    public record Worst(@Nullable Joint joint, double amount) {}

    /** With {@code oneAtATime}, each joint is solved alone and disturbs its neighbours, as in most engines. */
    public Joints(boolean oneAtATime, WorkMeter work) {
        this.work = work;
        this.oneAtATime = oneAtATime;
    }

    public void add(Joint joint) {
        joints.add(joint);
        joint.measure();
        grouped = false;
    }

    public void remove(Joint joint) {
        joints.remove(joint);
        HeldBodies.clear(joint);
        grouped = false;
    }

    public boolean isEmpty() {
        return joints.isEmpty();
    }

    public boolean separate(EngineBody a, EngineBody b) {
        return joints.stream().anyMatch(joint -> joint.separates(a, b));
    }

    /** A measure of the work in one solve, in which a body or a row of a chain counts as about 1. */
    public long size() {
        regroup();
        return equations.length + cost / 100;
    }

    /** Call whenever the bodies have moved, before any of the {@code begin} methods. */
    public void measure() {
        regroup();
        work.spend(2L * equations.length);
        for (Joint joint : joints) {
            joint.measureWithGive();
        }
    }

    /** For the first half of a substep, in which ropes and limits act on what would pass them by its end. */
    public void beginDrift(double halfSeconds) {
        begin(halfSeconds, halfSeconds, Double.POSITIVE_INFINITY);
    }

    /** For the second half of a substep. */
    public void beginKick(double halfSeconds) {
        begin(halfSeconds, halfSeconds, AT_BOUND);
    }

    /** An impact takes no time, so only a motor without a limit acts in it. */
    public void beginImpact() {
        begin(0, IMPACT, AT_BOUND);
    }

    /** For a solve whose "velocities" are the moves that take out the errors, or this share of each. */
    public void beginCorrection(double share) {
        begin(0, 0, Double.POSITIVE_INFINITY);
        for (Equation equation : equations) {
            equation.rate = -equation.row.startError * (isSlack(equation.row) ? 1 : share);
        }
    }

    private void begin(double seconds, double unlimitedSeconds, double reach) {
        regroup();
        for (Equation equation : equations) {
            Row row = equation.row;
            equation.rate = row.speed;
            equation.most = switch (row.kind) {
                case EQUAL -> Double.POSITIVE_INFINITY;
                case AT_LEAST -> row.error < reach ? Double.POSITIVE_INFINITY : 0;
                case MOTOR -> row.maxEffort * (row.maxEffort >= UNLIMITED ? unlimitedSeconds : seconds);
            };
            equation.least = row.kind == Row.Kind.AT_LEAST || equation.most == 0 ? 0 : -equation.most;
        }
        for (JointGroup group : groups) {
            group.begin(oneAtATime ? seconds : 0);
        }
    }

    /**
     * With the bodies at the end of the substep, corrects each rate by what the joint misses there. Gives the joint with the
     * greatest correction.
     */
    public Worst aim(double seconds) {
        measure();
        Joint worst = null;
        double greatest = 0;
        for (Equation equation : equations) {
            Row row = equation.row;
            if (row.kind == Row.Kind.MOTOR || !equation.joint.aimed) {
                continue;
            }
            double start = row.startError;
            double wanted = row.kind == Row.Kind.AT_LEAST
                    ? Math.min(start, 0)
                    : start - Math.clamp(start, -RECOVERY * seconds, RECOVERY * seconds);
            double missing = (wanted - row.error) / seconds;
            equation.rate = equation.presentRate() + missing;
            double correction = equation.clamped ? missing : Math.abs(missing);
            if (!(correction <= greatest) && !equation.giving) {
                greatest = correction;
                worst = equation.joint;
            }
        }
        return new Worst(worst, greatest);
    }

    public void solve() {
        for (JointGroup group : groups) {
            group.solve();
        }
    }

    public void storeForces(double halfSeconds) {
        for (Equation equation : equations) {
            equation.row.force = equation.row.impulse / halfSeconds;
        }
    }

    public void storeBlows() {
        for (Equation equation : equations) {
            equation.row.blow += equation.row.impulse;
        }
    }

    public void clearBlows() {
        for (Equation equation : equations) {
            equation.row.blow = 0;
        }
    }

    /** In metres or radians, as last measured. */
    public Worst greatestError() {
        regroup();
        Joint worst = null;
        double greatest = 0;
        for (Equation equation : equations) {
            if (!isSlack(equation.row) && Math.abs(equation.row.error) > greatest) {
                greatest = Math.abs(equation.row.error);
                worst = equation.joint;
            }
        }
        return new Worst(worst, greatest);
    }

    /** A motor without a limit that missed its speed in the latest solve, though no limit of its mechanism was reached. */
    public @Nullable Joint stalledMotor() {
        for (JointGroup group : groups) {
            for (Equation motor : group.equations) {
                if (motor.isStalled() && Arrays.stream(group.equations).noneMatch(Equation::isAtALimit)) {
                    return motor.joint;
                }
            }
        }
        return null;
    }

    /** In rad/s. */
    public double fastestTurn() {
        double fastest = 0;
        for (Joint joint : joints) {
            fastest = Math.max(fastest, joint.turnRate());
        }
        return fastest;
    }

    /** In rad/s: the highest frequency at which the latest loads make anything swing. */
    public double fastestSwing() {
        return fastestSwing(Joint::load).amount;
    }

    /** The same for the loads of a solve over so many seconds that has only been tried. */
    public Worst fastestSwingTried(double seconds) {
        return fastestSwing(joint -> joint.impulse() / seconds);
    }

    private Worst fastestSwing(ToDoubleFunction<Joint> load) {
        Joint worst = null;
        double greatest = 0;
        for (Joint joint : joints) {
            double swing = joint.swing();
            double square = swing > 0 ? swing * load.applyAsDouble(joint) : 0;
            if (square > greatest) {
                greatest = square;
                worst = joint;
            }
        }
        return new Worst(worst, Math.sqrt(greatest));
    }

    /** See {@link Give}. */
    public void letOut(double seconds, Consumer<Joint> beginning) {
        for (JointGroup group : groups) {
            Joint joint = group.give.letOut(seconds);
            if (joint != null) {
                beginning.accept(joint);
            }
        }
    }

    private static boolean isSlack(Row row) {
        return row.kind == Row.Kind.AT_LEAST && row.error > 0;
    }

    /** Breadth first, which puts neighbours near each other and so keeps the matrix narrow. */
    private void regroup() {
        if (grouped) {
            return;
        }
        work.spend((long) joints.size() * joints.size());
        List<Joint> left = new ArrayList<>(joints);
        List<JointGroup> found = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Joint> members = new ArrayList<>(List.of(left.removeFirst()));
            for (int i = 0; i < members.size() && !oneAtATime; i++) {
                List<EngineBody> bodies = members.get(i).bodies();
                List<Joint> neighbours = left.stream()
                        .filter(joint ->
                                joint.bodies().stream().anyMatch(body -> body.moves() && bodies.contains(body)))
                        .toList();
                members.addAll(neighbours);
                left.removeAll(neighbours);
            }
            found.add(new JointGroup(members, work));
        }
        if (!oneAtATime) {
            HeldBodies.mark(joints);
        }
        groups = found.toArray(JointGroup[]::new);
        equations =
                found.stream().flatMap(group -> Arrays.stream(group.equations)).toArray(Equation[]::new);
        cost = found.stream().mapToLong(JointGroup::cost).sum();
        grouped = true;
    }
}
