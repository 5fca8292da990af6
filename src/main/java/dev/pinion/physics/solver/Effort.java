package dev.pinion.physics.solver;

/**
 * How many substeps a tick has. It rises as soon as anything asks for more, and falls only after a while in which nothing
 * did, because each change of length shifts the energy a little and a steady length does not.
 *
 * <p>It depends on nothing but the state of the run, so it is the same on every machine.
 */
public final class Effort {
    /** Radians in a substep for whatever turns or swings. The error in its energy is about a quarter of the square. */
    public static final double FINE = 0.04;

    /** For what is decided between substeps, such as when a weld lets go, and so cannot wait for a tick. */
    public static final int PROMPT = 4;

    private static final int TICKS_PER_SECOND = 60;

    /** Substeps times the size of the scene in one tick. */
    private static final int WORK = 24_000;

    private static final int MIN_CEILING = 8;
    private static final int MAX_CEILING = 1_024;

    /** Ticks' worth of unused substeps that are saved for a moment that needs more, such as a chain that snaps taut. */
    private static final int SAVED_TICKS = 15;

    private static final int LONGEST_PERIOD = 8 * TICKS_PER_SECOND;

    /** A rise goes this much further than it must, so that a growing need causes few. */
    private static final double HEADROOM = 1.25;

    /** A count of substeps that falls when a whole period has needed well under it. */
    private static final class Level {
        private final int firstPeriod;
        private int period;
        private boolean fallen;
        private int substeps = 1;
        private double greatestNeed;
        private int ticks;

        /** Each time it has to rise again after a fall, its period grows, so that a motion which repeats gets a steady count. */
        Level(int period) {
            this.firstPeriod = period;
            this.period = period;
        }

        void forget() {
            period = firstPeriod;
            fallen = false;
        }

        void raise(double need, double wanted, int ceiling) {
            greatestNeed = need > greatestNeed ? need : greatestNeed;
            if (need > substeps) {
                period = fallen ? Math.min(4 * period, LONGEST_PERIOD) : period;
                fallen = false;
                substeps = (int) Math.max(substeps, Math.min(Math.ceil(wanted), ceiling));
            }
        }

        void beginTick(int ceiling) {
            substeps = Math.min(substeps, ceiling);
            if (++ticks >= period) {
                int wanted = (int) Math.max(1, Math.ceil(greatestNeed));
                if (3 * wanted <= 2 * substeps) {
                    substeps = wanted;
                    fallen = true;
                }
                greatestNeed = 0;
                ticks = 0;
            }
        }
    }

    private final int stated;

    /** For swings, which come back: its period must span the still moments between them. */
    private final Level lasting = new Level(TICKS_PER_SECOND);

    /** For a tight bend or a sudden force, which soon passes. */
    private final Level passing = new Level(TICKS_PER_SECOND / 10);

    /** The most substeps that tick after tick may have. */
    private int ceiling = MAX_CEILING;

    /** Substeps that this tick may have besides. */
    private int saved = Integer.MAX_VALUE / 2;

    /** Takes the lesson's {@code substeps}, or 0 to choose them. */
    Effort(int statedSubsteps) {
        stated = statedSubsteps;
    }

    public boolean isStated() {
        return stated > 0;
    }

    /** The length of a substep that nothing cuts short. */
    public double seconds() {
        return 1.0 / (TICKS_PER_SECOND * substeps());
    }

    /** The shortest that {@link #seconds} can stay. */
    public double shortestSeconds() {
        return isStated() ? seconds() : 1.0 / (TICKS_PER_SECOND * ceiling);
    }

    public void atLeast(int count) {
        passing.raise(count, count, ceiling);
    }

    /** Asks for substeps in which a swing or a turn at this rate advances by at most so much. */
    public void follow(double rate, double change) {
        follow(rate, change, MAX_CEILING);
    }

    /** The same, but for no more than {@code most} substeps. */
    public void follow(double rate, double change, int most) {
        ask(lasting, rate / change, most);
    }

    /** The same, for something that will not come back soon. */
    public void followBriefly(double rate, double change, int most) {
        ask(passing, rate / change, most);
    }

    int substeps() {
        return isStated() ? stated : Math.max(lasting.substeps, passing.substeps);
    }

    /** Says that an impact has taken far more energy than a change of count does, so a steady count is not worth its cost. */
    void noteLoss() {
        passing.forget();
    }

    /** Doubles the substeps, if need be with those that are saved, and says whether it could. */
    boolean redouble() {
        int before = substeps();
        lasting.raise(2.0 * before, 2.0 * before, ceiling + saved);
        return substeps() > before;
    }

    void beginTick(long size) {
        ceiling = Math.clamp(WORK / Math.max(size, 1), MIN_CEILING, MAX_CEILING);
        saved = Math.clamp(saved + ceiling - substeps(), 0, SAVED_TICKS * ceiling);
        lasting.beginTick(ceiling);
        passing.beginTick(ceiling);
    }

    private void ask(Level level, double perSecond, int most) {
        double need = perSecond / TICKS_PER_SECOND;
        need = need > most ? most : need;
        level.raise(need, need * HEADROOM > most ? most : need * HEADROOM, ceiling);
    }
}
