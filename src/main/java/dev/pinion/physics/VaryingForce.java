package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.solver.Effort;
import java.util.function.Supplier;

/** A force that a formula gives. It asks for substeps short enough to follow it, and for one to end where it jumps. */
final class VaryingForce {
    /** Of its greatest size so far, in one substep. */
    private static final double CHANGE = Effort.FINE;

    /** A force that flips at every substep, as {@code sign(v)} does at rest, would otherwise ask for ever more. */
    private static final int MAX_SUBSTEPS = 64;

    private final WorldContext context;
    private final Supplier<Vec> formula;
    private double scale;
    private Vec last = Vec.ZERO;
    private double lastTime;
    private double lastRate;

    /** A force well below {@code slight} is not worth following. */
    VaryingForce(WorldContext context, Supplier<Vec> formula, double slight) {
        this.context = context;
        this.formula = formula;
        this.scale = slight;
        context.varyingForces.add(this);
    }

    /** Call at both ends of every substep. */
    Vec get() {
        Vec force = formula.get();
        double seconds = context.clock.seconds() - lastTime;
        scale = Math.max(scale, force.length());
        // Even while it is steady, or a short pulse could come and go between two looks.
        context.effort.atLeast(Effort.PROMPT);
        if (seconds > context.effort.seconds() / 5) {
            double rate = force.distance(last) / scale / seconds;
            // The lesser of two in a row, since no substep is short enough for a jump.
            context.effort.followBriefly(Math.min(rate, lastRate), CHANGE, MAX_SUBSTEPS);
            lastRate = rate;
        }
        last = force;
        lastTime += seconds;
        return force;
    }

    /** The fraction of the coming substep at which the time alone makes it jump, or 1. */
    double firstJump(double seconds) {
        double early = RunClock.INSIDE;
        double late = seconds - RunClock.INSIDE;
        Vec before = after(early);
        Vec beyond = after(late);
        while (before.distance(beyond) > CHANGE * scale) {
            if (late - early < RunClock.INSIDE / 2) {
                return early / seconds;
            }
            double middle = (early + late) / 2;
            Vec between = after(middle);
            if (between.distance(before) > between.distance(beyond)) {
                late = middle;
                beyond = between;
            } else {
                early = middle;
                before = between;
            }
        }
        return 1;
    }

    private Vec after(double seconds) {
        context.clock.lookAhead(seconds);
        Vec force = formula.get();
        context.clock.lookAhead(0);
        return force;
    }
}
