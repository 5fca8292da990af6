package dev.pinion.physics.engine;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;

/**
 * Bounds the work of one tick, or of building a world, and what a world holds in memory. The solver's own budgets decide
 * how well it does a large scene; this ends a run for which even the least is too much.
 *
 * <p>It counts, and never looks at a clock, so a run ends at the same tick on every machine. A unit of work is about one
 * pass over one contact.
 */
public final class WorkMeter {
    /** About a second. The dearest tick of the course takes a twentieth of it. */
    private static final long MAX_WORK = 20_000_000;

    /** Shapes that are near each other. */
    private static final int MAX_PAIRS = 20_000;

    /** Points at which they touch. A plank that lies along the finest curve has 10,000. */
    private static final int MAX_POINTS = 12_000;

    /** A few milliseconds. */
    private static final long WORK_BETWEEN_PAUSES = 100_000;

    private final Position scene;
    private final Runnable pause;
    private long spentEarlier;
    private long spent;
    private long nextPause = WORK_BETWEEN_PAUSES;

    /** Calls {@code pause} now and then within a long tick, to let other work go on. That must leave this world alone. */
    public WorkMeter(Position scene, Runnable pause) {
        this.scene = scene;
        this.pause = pause;
    }

    /** Since the world began to be built. */
    public long total() {
        return spentEarlier + spent;
    }

    public void beginTick() {
        spentEarlier += spent;
        spent = 0;
        nextPause = WORK_BETWEEN_PAUSES;
    }

    public void spend(long work) {
        spent += work;
        if (spent >= nextPause) {
            if (spent > MAX_WORK) {
                throw new SourceException(
                        scene,
                        "this takes too much work to simulate; try simpler formulas, or fewer parts in one place");
            }
            nextPause = spent + WORK_BETWEEN_PAUSES;
            pause.run();
        }
    }

    /** Call before making room for so many. */
    public void holdPoints(int points) {
        if (points > MAX_POINTS) {
            throw new SourceException(scene, "parts touch each other in more than 12,000 places at once");
        }
    }

    void holdPairs(int pairs) {
        if (pairs > MAX_PAIRS) {
            throw new SourceException(
                    scene,
                    "more than 20,000 pairs of shapes are close together; spread the parts out, or simplify the curves");
        }
    }
}
