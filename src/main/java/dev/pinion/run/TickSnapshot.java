package dev.pinion.run;

import dev.pinion.scene.DataPoint;
import dev.pinion.source.Diagnostic;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A copy of one tick's state, which outlasts the world's moving on. */
final class TickSnapshot implements TickState {
    private final int tick;
    private final boolean ended;
    private final Optional<Diagnostic> fault;
    private final List<Diagnostic> warnings;
    private final List<GoalState> goals;
    private final boolean[] stillHolding;
    private final Optional<DataPoint> point;
    private final double[] readouts;
    private final double[] motion;
    private final int channels;

    /** Without the blanks at the end, which are most of the channels while no overlay needs them. */
    private final float[] sampled;

    /** @param scratch as long as the scene has channels */
    TickSnapshot(RunningScene now, boolean detail, float[] scratch) {
        tick = now.tick();
        ended = now.ended();
        fault = now.fault();
        warnings = now.warnings();
        goals = now.goals();
        stillHolding = new boolean[goals.size()];
        for (int goal = 0; goal < stillHolding.length; goal++) {
            stillHolding[goal] = now.stillHolds(goal);
        }
        point = now.point();
        readouts = new double[now.readouts()];
        Arrays.setAll(readouts, now::readout);
        motion = now.motion();
        now.sample(scratch, detail);
        channels = scratch.length;
        int used = channels;
        while (used > 0 && Float.isNaN(scratch[used - 1])) {
            used--;
        }
        sampled = Arrays.copyOf(scratch, used);
    }

    /** Whether anything but the motion, and the goals' progress, sets it apart from an earlier tick. */
    boolean hasEventSince(TickState earlier) {
        for (int goal = 0; goal < stillHolding.length; goal++) {
            if (!goals.get(goal).standsAs(earlier.goals().get(goal))
                    || stillHolding[goal] != earlier.stillHolds(goal)) {
                return true;
            }
        }
        return ended
                || warnings.size() != earlier.warnings().size()
                || point.isPresent() != earlier.point().isPresent();
    }

    /** Roughly what it holds in memory. */
    long bytes() {
        return 150L + Float.BYTES * (long) sampled.length + Double.BYTES * (long) (motion.length + readouts.length);
    }

    @Override
    public int tick() {
        return tick;
    }

    @Override
    public boolean ended() {
        return ended;
    }

    @Override
    public Optional<Diagnostic> fault() {
        return fault;
    }

    @Override
    public List<Diagnostic> warnings() {
        return warnings;
    }

    @Override
    public List<GoalState> goals() {
        return goals;
    }

    @Override
    public boolean stillHolds(int goal) {
        return stillHolding[goal];
    }

    @Override
    public Optional<DataPoint> point() {
        return point;
    }

    @Override
    public double readout(int index) {
        return readouts[index];
    }

    /** It has the detail that it was taken with. */
    @Override
    public void sample(float[] values, boolean detail) {
        System.arraycopy(sampled, 0, values, 0, sampled.length);
        Arrays.fill(values, sampled.length, channels, Float.NaN);
    }

    @Override
    public double[] motion() {
        return motion;
    }
}
