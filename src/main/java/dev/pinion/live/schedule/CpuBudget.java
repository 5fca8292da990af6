package dev.pinion.live.schedule;

/** The share of a core that one run may use before it counts as heavy. Times are in nanoseconds. */
final class CpuBudget {
    /** Fifty balls in a bowl need about half of this. */
    static final double SHARE = 0.1;

    /** What a run may spend at once, as when it builds its world. It is about how long it can hold up the others. */
    private static final double MAX_CREDIT = 20e6;

    /** Bounded, so that loading classes on a cold server does not mark a run as heavy for long. */
    private static final double MAX_DEBT = 100e6;

    private double credit = MAX_CREDIT;
    private long updatedAt;
    private boolean heavy;

    CpuBudget(long now) {
        updatedAt = now;
    }

    void spend(long cpu, long now) {
        double saved = Math.min(MAX_CREDIT, credit + SHARE * (now - updatedAt));
        credit = Math.max(-MAX_DEBT, saved - cpu);
        updatedAt = now;
        heavy |= credit < 0;
    }

    /** A run stops counting as heavy only after a cheap cycle, because a heavy one also gains credit while it is paused. */
    void spendOnCycle(long cpu, long now) {
        spend(cpu, now);
        heavy &= credit < MAX_CREDIT - SHARE * Worker.CYCLE_NANOS;
    }

    boolean heavy() {
        return heavy;
    }
}
