package dev.pinion.physics.solver;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.engine.EngineBody;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the impacts of one instant, in waves. A wave takes the contacts that are closing, and may set others closing for
 * the next, which is how a blow passes along a row of touching balls.
 *
 * <p>Each wave follows Poisson's law. The impulses that stop the closing are found first; then each is given again, times the
 * restitution. For a plain collision that is the textbook's ratio of speeds, and unlike that ratio it cannot add energy when
 * friction acts off centre. Joints, contacts with no bounce and {@link Supports} hold in both phases.
 */
final class Impacts {
    /** m/s. Anything slower is left to come to rest; without this a bouncing ball never would. */
    private static final double SLOWEST = 1e-3;

    /** Of the closing speed. */
    private static final double TOLERANCE = 1e-7;

    /** Passes times their size in one tick. Once they are used, what is still closing stops without a bounce. */
    private static final int WORK = 150_000;

    /** Waves at each instant that are made even then. */
    private static final int MIN_WAVES = 3;

    /** There is no first guess to start from, so a lone impact or a bounce gets more passes than a resting contact does. */
    private static final int LONE_WORK = 30_000;

    /** The forces may speed a body up within the substep. If it then arrived unforeseen, it would be stopped dead. */
    private static final double SPEED_UP = 1.25;

    /** Of the faster one's speed. Blows that are more nearly equal come together, so that a symmetric scene stays so. */
    private static final double TOGETHER = 0.999;

    /** m/s. An inelastic impact at this speed takes energy that anyone would notice. */
    private static final double NOTABLE = 0.05;

    private final VelocitySolver solver;
    private final Effort effort;
    private final List<ContactPoint> wave = new ArrayList<>();
    private long workLeft = WORK;

    Impacts(VelocitySolver solver, Effort effort) {
        this.effort = effort;
        this.solver = solver;
    }

    void beginTick() {
        workLeft = WORK;
    }

    /**
     * Says whether there was anything to resolve.
     *
     * @param jolted whether the velocities have been changed from outside
     * @param lookAhead seconds; a bounce that is due within them is made now, which keeps its energy though not its place
     */
    boolean resolve(List<ContactPoint> points, boolean jolted, double lookAhead) {
        boolean unsettled = jolted && !solver.joints.isEmpty();
        for (ContactPoint point : points) {
            point.blow = Vec.ZERO;
            point.supports = false;
            unsettled |= point.material.restitution() == 0 && isClosing(point, 0);
        }
        boolean any = false;
        for (int waves = 0; workLeft > 0 || waves < MIN_WAVES; waves++) {
            ContactPoint lead = fastestBounce(points, lookAhead);
            if (lead == null && !unsettled) {
                break;
            }
            if (!any) {
                Supports.mark(points, SLOWEST);
            }
            resolveWave(points, lead, lookAhead);
            unsettled = false;
            any = true;
        }
        return any;
    }

    private static @Nullable ContactPoint fastestBounce(List<ContactPoint> points, double lookAhead) {
        ContactPoint fastest = null;
        for (ContactPoint point : points) {
            if (bounces(point)
                    && isClosing(point, lookAhead)
                    && (fastest == null || point.closingSpeed() > fastest.closingSpeed())) {
                fastest = point;
            }
        }
        return fastest;
    }

    private static boolean bounces(ContactPoint point) {
        return point.material.restitution() > 0 && !point.supports;
    }

    /** Two blows that squeeze one body come in turn, the faster first, so that they pass through each other along a row. */
    private static boolean waitsFor(ContactPoint lead, ContactPoint point) {
        for (EngineBody body : List.of(lead.first.body, lead.second.body)) {
            if (body.moves() && point.normalFrom(body).dot(lead.normalFrom(body)) < -Supports.IN_LINE) {
                return point.closingSpeed() < TOGETHER * lead.closingSpeed();
            }
        }
        return false;
    }

    private static boolean isClosing(ContactPoint point, double lookAhead) {
        double closing = point.closingSpeed();
        return closing > SLOWEST + 2 * point.residue
                && point.gap < ContactPoint.TOUCHING + SPEED_UP * closing * lookAhead;
    }

    /** Only contacts of one restitution bounce together: two that differ, and push against each other, could add energy. */
    private void resolveWave(List<ContactPoint> points, @Nullable ContactPoint lead, double lookAhead) {
        double restitution = lead == null ? 0 : lead.material.restitution();
        wave.clear();
        double speed = SLOWEST;
        for (ContactPoint point : points) {
            point.supports = point.supports && point.closingSpeed() > -SLOWEST;
            boolean joins = !bounces(point)
                    ? point.gap < ContactPoint.TOUCHING
                    : lead != null
                            && point.material.restitution() == restitution
                            && isClosing(point, lookAhead)
                            && !waitsFor(lead, point);
            if (joins) {
                wave.add(point);
                speed = Math.max(speed, point.closingSpeed());
            }
        }
        if (restitution < 1 && speed > NOTABLE) {
            effort.noteLoss();
        }
        workLeft -= points.size() / 4;
        solver.contacts.load(wave, point -> false);
        boolean closely = restitution > 0 || wave.size() < ContactRows.FEW;
        solve(speed, closely);
        if (restitution > 0) {
            double[] compression = new double[wave.size()];
            for (int i = 0; i < compression.length; i++) {
                compression[i] = solver.contacts.rows.get(i).engine.normalImpulse;
            }
            solver.contacts.load(wave, Impacts::bounces);
            for (int i = 0; i < compression.length; i++) {
                ContactRow row = solver.contacts.rows.get(i);
                if (bounces(row.point)) {
                    // With no mass to work on, the engine leaves this impulse as it is and only adds its friction.
                    row.engine.normalMass = 0;
                    row.setImpulses(restitution * compression[i], 0);
                }
            }
            solver.contacts.warmStart();
            solve(speed, closely);
        }
    }

    private void solve(double speed, boolean closely) {
        solver.joints.beginImpact();
        long size = solver.size();
        long most = Math.max(solver.passes(), closely ? Math.min(workLeft, LONE_WORK) / size : 0);
        workLeft -= size * solver.solve(TOLERANCE * speed, (int) most);
        solver.joints.storeBlows();
        for (ContactRow row : solver.contacts.rows) {
            row.point.blow = row.point.blow.plus(row.impulse());
        }
    }
}
