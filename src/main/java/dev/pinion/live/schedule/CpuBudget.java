package dev.pinion.live.schedule;

/** The share of a core that one run may use before it counts as heavy. Times are in nanoseconds. */
final class CpuBudget {
    /** Fifty balls in a bowl need about half of this. */
    static final double SHARE = 0.1;

    /** What a run may spend at once, as when it builds its world. It is about how long it can hold up the others. */
    private static final double MAX_CREDIT = 20e6;

    /** Bounded, so that a run is not held to account for long for loading classes on a cold server. */
    private static final double MAX_DEBT = 100e6;

    private double credit = MAX_CREDIT;
    private long reckonedAt;
    private boolean heavy;

    CpuBudget(long now) {
        reckonedAt = now;
    }

    void spend(long cpu, long now) {
        double saved = Math.min(MAX_CREDIT, credit + SHARE * (now - reckonedAt));
        credit = Math.max(-MAX_DEBT, saved - cpu);
        reckonedAt = now;
        heavy |= credit < 0;
    }

    /** Only a cheap beat clears a run's name: a heavy one saves up credit too, while it is paused. */
    void spendOnBeat(long cpu, long now) {
        spend(cpu, now);
        heavy &= credit < MAX_CREDIT - SHARE * Worker.BEAT_NANOS;
    }

    boolean heavy() {
        return heavy;
    }
}
