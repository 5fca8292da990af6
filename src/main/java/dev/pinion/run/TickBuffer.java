package dev.pinion.run;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A run's present tick, and any that its world has been stepped past that. Only {@link #ahead} shows those, so nothing is
 * judged or recorded before it has been played. Work is in the units of {@link dev.pinion.physics.engine.WorkMeter}.
 */
public final class TickBuffer {
    /** One or two milliseconds. */
    private static final long MAX_WORK_AT_ONCE = 100_000;

    /** Going back to the present means stepping from the start again. This keeps that to about a tenth of a second. */
    private static final long MAX_WORK_TO_REPEAT = 6_000_000;

    /** The same where a student's first input may have to wait for it: a frame or two. */
    private static final long MAX_WORK_BEFORE_INPUT = 1_500_000;

    /** What a tick costs besides the loops that count their work. */
    private static final long UNMETERED_WORK = 300;

    private final Supplier<RunningScene> build;
    private final Deque<TickSnapshot> ahead = new ArrayDeque<>();

    /** Built when it is first needed, since a run may be replaced before anyone has looked at it. */
    private @Nullable RunningScene stepped;

    /** Null while nothing is ahead. */
    private @Nullable TickSnapshot played;

    private boolean keptToPresent;

    TickBuffer(Supplier<RunningScene> build) {
        this.build = build;
    }

    RunningScene stepped() {
        if (stepped == null) {
            stepped = build.get();
        }
        return stepped;
    }

    /** It is good until the next tick. */
    public TickState present() {
        return played == null ? stepped() : played;
    }

    int tick() {
        return stepped == null ? 0 : present().tick();
    }

    void advance() {
        if (ahead.isEmpty()) {
            stepped().advance();
        } else {
            TickSnapshot next = ahead.remove();
            played = ahead.isEmpty() ? null : next;
        }
    }

    /** False once the run has had an input or is watched, once its end has been reached, or if it has been too costly. */
    public boolean canStepAhead() {
        RunningScene scene = stepped();
        return !keptToPresent
                && !scene.ended()
                && scene.work() + UNMETERED_WORK * scene.tick()
                        < (scene.takesInput() ? MAX_WORK_BEFORE_INPUT : MAX_WORK_TO_REPEAT);
    }

    /** Steps the world to at most so many ticks past the present, and keeps what each tick will show. */
    public void stepAhead(int ticks, boolean detail) {
        RunningScene scene = stepped();
        long enough = scene.work() + MAX_WORK_AT_ONCE;
        float[] scratch = new float[scene.channels()];
        while (canStepAhead() && ahead.size() < ticks && scene.work() < enough) {
            if (played == null) {
                played = new TickSnapshot(scene, detail, scratch);
            }
            scene.advance();
            ahead.add(new TickSnapshot(scene, detail, scratch));
        }
    }

    /** The ticks that have been stepped and not yet played, in order. */
    public Collection<? extends TickState> ahead() {
        return Collections.unmodifiableCollection(ahead);
    }

    /** How many of the ticks ahead can be played before one that has more to show than motion. */
    public int uneventfulTicks() {
        int count = 0;
        for (TickSnapshot later : ahead) {
            if (later.hasEventSince(present())) {
                break;
            }
            count++;
        }
        return count;
    }

    /** Forgets the ticks ahead. A world cannot be stepped backwards, so it is built again and stepped up to the present. */
    public void returnToPresent() {
        if (ahead.isEmpty()) {
            return;
        }
        RunningScene again = build.get();
        for (long pausedAt = 0; again.tick() < tick() && !again.ended(); again.advance()) {
            if (again.work() > pausedAt + MAX_WORK_AT_ONCE) {
                pausedAt = again.work();
                CpuPriority.pauseLongTick();
            }
        }
        ahead.clear();
        played = null;
        stepped = again;
    }

    /** For a caller that will change the world or keep reading it. From now on it is never ahead. */
    RunningScene keepToPresent() {
        keptToPresent = true;
        returnToPresent();
        return stepped();
    }

    /** Roughly what the ticks ahead hold in memory. */
    long bytes() {
        return ahead.isEmpty() ? 0 : ahead.size() * ahead.getLast().bytes();
    }
}
