package dev.pinion.physics.contact;

import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.WorkMeter;

/**
 * When, in a substep that has been tried, two shapes first run into each other. Their paths are sampled so closely that
 * neither can get through the other unseen, and the first overlap is traced back to its start.
 */
final class TimeOfImpact {
    /** Metres from touching at which the moment has been found. */
    private static final double PRECISION = 2e-6;

    /** Metres of further overlap that show a new feature to have met, on shapes that already touch. */
    private static final double NEW_OVERLAP = 2e-5;

    /** Of the distance moved. A body that rides a curve strays this far from the parabola that stands for its path. */
    private static final double RIDING = 0.005;

    private static final int MAX_SAMPLES = 2_000;
    private static final int MAX_REFINEMENTS = 40;

    private TimeOfImpact() {}

    /** The most that the gap can change in the substep, in metres. */
    static double travel(ShapePair pair, double seconds) {
        EngineBody a = pair.first.body;
        EngineBody b = pair.second.body;
        double startX = b.start.vx - a.start.vx;
        double startY = b.start.vy - a.start.vy;
        double endX = 2 * (b.vx - a.vx) - startX;
        double endY = 2 * (b.vy - a.vy) - startY;
        double speed = Math.sqrt(Math.max(startX * startX + startY * startY, endX * endX + endY * endY));
        return seconds * (speed + rimSpeed(a) + rimSpeed(b));
    }

    private static double rimSpeed(EngineBody body) {
        return body.turningRadius * Math.max(Math.abs(body.start.spin), Math.abs(2 * body.spin - body.start.spin));
    }

    /** The fraction of the substep at which they meet, or {@code before} if they do not meet sooner. */
    static double of(ShapePair pair, double seconds, double before, WorkMeter work) {
        double travel = travel(pair, seconds);
        if (pair.gap > travel * before || travel < PRECISION) {
            return before;
        }
        double fraction = search(pair, seconds, travel, before, work);
        pair.first.body.drift(seconds);
        pair.second.body.drift(seconds);
        return fraction;
    }

    private static double search(ShapePair pair, double seconds, double travel, double before, WorkMeter work) {
        double gap = Double.isNaN(pair.gap) ? gapAt(pair, 0, seconds) : pair.gap;
        double floor = gap > ContactPoint.TOUCHING ? 0 : lowestKnown(pair, gap) - NEW_OVERLAP;
        boolean supported = pair.first.body.supported || pair.second.body.supported;
        double allowed = supported && pair.second instanceof Disc ? ShapePair.flush(pair.second.depth()) : PRECISION;
        double midway = supported && pair.first instanceof CurvePiece piece && !piece.arc.isStraight()
                ? Math.min(RIDING * travel, pair.depth() / 4)
                : 0;
        double stride = Math.max(pair.depth() / 4, travel / MAX_SAMPLES);
        double fraction = 0;
        while (fraction < before) {
            work.spend(2L * pair.cost());
            double next = Math.min(before, fraction + Math.max(gap - floor, stride) / travel);
            double nextGap = gapAt(pair, next, seconds);
            if (nextGap < floor - allowed - (next < 1 ? midway : 0)) {
                return refine(pair, seconds, floor, fraction, gap - floor, next, nextGap - floor);
            }
            fraction = next;
            gap = nextGap;
        }
        return before;
    }

    /** What the solver already knows of is no impact. The points have been measured at the end of the substep. */
    private static double lowestKnown(ShapePair pair, double gap) {
        double lowest = Math.min(gap, 0);
        for (ContactPoint point : pair.points) {
            lowest = Math.min(lowest, point.gap);
        }
        return lowest;
    }

    /** False position, with a halving at every third turn so that a flat stretch cannot stall it. */
    private static double refine(
            ShapePair pair, double seconds, double floor, double early, double above, double late, double below) {
        for (int i = 0; i < MAX_REFINEMENTS && above > 0; i++) {
            double middle = early + (late - early) * (i % 3 == 2 ? 0.5 : above / (above - below));
            double gap = gapAt(pair, middle, seconds) - floor;
            if (Math.abs(gap) < PRECISION) {
                return middle;
            }
            if (gap > 0) {
                early = middle;
                above = gap;
            } else {
                late = middle;
                below = gap;
            }
        }
        return above > 0 ? late : early;
    }

    private static double gapAt(ShapePair pair, double fraction, double seconds) {
        pair.first.body.moveAlong(fraction, seconds);
        pair.second.body.moveAlong(fraction, seconds);
        return pair.distance();
    }
}
