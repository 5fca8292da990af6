package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.solver.Effort;

/** Watches a force that a formula gives, and asks for substeps short enough to follow it. */
final class VaryingForce {
    /** Of its greatest size so far, in one substep. */
    private static final double CHANGE = 0.06;

    /** A force that flips at every substep, as {@code sign(v)} does at rest, would otherwise ask for ever more. */
    private static final int MAX_SUBSTEPS = 64;

    private final WorldContext context;
    private double scale;
    private Vec last = Vec.ZERO;
    private double lastTime;
    private double lastRate;

    /** A force well below {@code slight} is not worth following. */
    VaryingForce(WorldContext context, double slight) {
        this.context = context;
        this.scale = slight;
    }

    void note(Vec force) {
        double change = force.distance(last);
        double seconds = context.clock.seconds() - lastTime;
        scale = Math.max(scale, force.length());
        if (change > 1e-9 * scale) {
            context.effort.atLeast(Effort.PROMPT);
        }
        if (seconds > context.effort.seconds() / 5) {
            double rate = change / scale / seconds;
            // The lesser of two in a row, since no substep is short enough for a jump.
            context.effort.followBriefly(Math.min(rate, lastRate), CHANGE, MAX_SUBSTEPS);
            lastRate = rate;
        }
        last = force;
        lastTime += seconds;
    }
}
