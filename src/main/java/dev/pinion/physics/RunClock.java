package dev.pinion.physics;

import dev.pinion.scene.SceneOptions;

/** The time of a run. Whole ticks are counted apart from the substeps within one, so that whole seconds are exact. */
final class RunClock {
    /** Seconds. Forces are read this far inside a substep, so that one which switches at its edge counts for all of it. */
    static final double INSIDE = 1e-10;

    private static final double TICK = 1.0 / SceneOptions.TICKS_PER_SECOND;

    /** Of a tick. Substeps that end this near a 48th of it end on it, so that {@code t >= 0.125} is true when it should be. */
    private static final double ROUNDING = 1e-9;

    private long ticks;
    private long ticksBegun;
    private double fraction;
    private double ahead;

    /** In ticks. */
    double now() {
        return ticks + fraction;
    }

    void beginTick() {
        ticksBegun++;
    }

    /** As {@link #now}, but what happens at the very start of a tick counts as happening within it. */
    double eventTime() {
        return Math.max(now(), ticksBegun - 1 + 1e-6);
    }

    double seconds() {
        return now() / SceneOptions.TICKS_PER_SECOND + ahead;
    }

    boolean isBetweenTicks() {
        return fraction == 0;
    }

    double secondsLeftInTick() {
        return (1 - fraction) * TICK;
    }

    /** Makes {@link #seconds} read later by so much, for forces that are worked out within a substep. */
    void lookAhead(double seconds) {
        ahead = seconds;
    }

    void advance(double seconds) {
        fraction += seconds / TICK;
        double round = Math.rint(fraction * 48) / 48;
        fraction = Math.abs(fraction - round) < ROUNDING ? round : fraction;
        if (fraction >= 1) {
            ticks++;
            fraction = 0;
        }
    }
}
