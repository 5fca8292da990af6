package dev.pinion.live.play;

import dev.pinion.run.TickBuffer;

/**
 * Keeps a run that has had no input stepped ahead of what has been played. Half a second of ticks at a time finds the world
 * in the processor's cache, and takes one write to the socket. The page then has frames in hand if the network stalls.
 */
final class Lookahead {
    private static final int MAX_TICKS = 45;

    /** A young run is soon started again, as while a slider is dragged. So it leads by at most this many times its age. */
    private static final int MAX_TIMES_AGE = 4;

    private Lookahead() {}

    static void refill(TickBuffer ticks, boolean detail) {
        if (ticks.canStepAhead() && ticksUntilRefill(ticks) <= 0) {
            ticks.stepAhead(fullLead(ticks), detail);
        }
    }

    /** How many ticks can be played with nothing to step, send or judge. */
    static int idleTicks(TickBuffer ticks) {
        int uneventful = ticks.uneventfulTicks();
        int stepped =
                ticks.canStepAhead() ? ticksUntilRefill(ticks) : ticks.ahead().size();
        return Math.clamp(stepped - 1, 0, uneventful);
    }

    private static int ticksUntilRefill(TickBuffer ticks) {
        return ticks.ahead().size() - fullLead(ticks) / 3;
    }

    private static int fullLead(TickBuffer ticks) {
        return Math.min(MAX_TICKS, MAX_TIMES_AGE * ticks.present().tick());
    }
}
