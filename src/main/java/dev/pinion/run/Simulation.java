package dev.pinion.run;

import dev.pinion.formula.Formula;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.PartDrawing;
import dev.pinion.physics.SceneWorld;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Control;
import dev.pinion.scene.ControlValues;
import dev.pinion.scene.DataPoint;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.scene.part.Limits;
import dev.pinion.source.Diagnostic;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scene: its controls, its inputs and how it stands. {@link Attempt} adds the rules of play.
 *
 * <p>It is fully given by the scene, the seed, the settings and the tick-stamped inputs. Not thread-safe.
 *
 * <p>Nothing that a control allows makes it throw: a run that cannot be built or cannot go on ends with a {@link #fault}.
 *
 * <p>Its world may be {@linkplain #stepAhead stepped ahead} of the present. Only {@link #ticksAhead} shows that, so nothing
 * is judged or recorded before its tick has been played.
 */
public final class Simulation {
    /** One or two milliseconds, in the units of {@link dev.pinion.physics.engine.WorkMeter}. */
    private static final long MAX_WORK_AT_ONCE = 100_000;

    /** Going back to the present means stepping from the start again. This keeps that to about a tenth of a second. */
    private static final long MAX_WORK_TO_REPEAT = 6_000_000;

    /** The same where a student's first input may have to wait for it: about 20 ms. */
    private static final long MAX_WORK_BEFORE_INPUT = 1_500_000;

    private final Scene scene;
    private final long seed;
    private final Variant variant;
    private final ControlValues controls;
    private final Map<String, Setting> startSettings;
    private final boolean startsWithButtonHeld;
    private final List<Script.Timed> inputs = new ArrayList<>();

    /** The inputs since the last tick. Each only sets something, so the last one to each thing is all that counts. */
    private final Map<String, Input> pending = new LinkedHashMap<>();

    private final Deque<TickSnapshot> ahead = new ArrayDeque<>();
    private RunningScene stepped;

    /** The same as {@link #stepped} while nothing is ahead. */
    private TickState present;

    /** It is stepped ahead only until its world has spent this much. */
    private long maxWorkAhead;

    /** Throws a {@link RefusedException} if a setting is not one that its control takes. */
    public Simulation(Scene scene, long seed, Map<String, Setting> settings) {
        this.scene = scene;
        this.seed = seed;
        variant = scene.variant(seed);
        Map<String, Control> declared = scene.controls(variant);
        controls = new ControlValues(declared, settings);
        startSettings = controls.settings();
        startsWithButtonHeld = declared.values().stream().anyMatch(this::isHeld);
        stepped = new RunningScene(scene, variant, controls);
        present = stepped;
        SceneWorld world = stepped.world();
        boolean takesInput = (world != null && world.takesInput())
                || !declared.values().stream().allMatch(this::restartsOn);
        maxWorkAhead = takesInput ? MAX_WORK_BEFORE_INPUT : MAX_WORK_TO_REPEAT;
    }

    /** A button that rebuilds the world is a setting like any other. */
    private boolean isHeld(Control control) {
        return control instanceof Control.Switch button
                && button.hold()
                && !scene.restartsOn(button.id())
                && !button.initial().equals(startSettings.get(button.id()));
    }

    /** Trials repeat a whole attempt, so a new formula must not inherit the ticks that the old one ran for. */
    boolean restartsOn(Control control) {
        return scene.restartsOn(control.id()) || control instanceof Control.Typed;
    }

    /** Follows an expression. Ask before the first step, or functions such as {@code peak} miss the start. */
    public DoubleSupplier watch(Formula formula) {
        keepToPresent();
        return stepped.watch(formula);
    }

    /**
     * Checks an input, makes it, and records it. It takes effect in the next tick.
     *
     * @throws RefusedException if the scene does not allow it
     */
    public void apply(Input input) {
        switch (input) {
            case Input.Set(String control, Setting setting) -> {
                if (tick() == 0 || scene.restartsOn(control)) {
                    throw new RefusedException("changing '" + control + "' starts the run again");
                }
                Setting accepted = controls.accept(control, setting);
                keepToPresent();
                pending.put("set " + control, new Input.Set(control, controls.set(control, accepted)));
            }
            case Input.Move(double x, double y) -> {
                Vec direction = point(x, y).limited(1);
                worldForInput(SceneWorld::hasPlayer, "this scene has no player to steer")
                        .steer(direction);
                pending.put("move", input);
            }
            case Input.Drag(String part, double x, double y) ->
                drag(part, scene.view(variant).clamp(point(x, y)), input);
            case Input.Release(String part) -> drag(part, null, input);
        }
    }

    private void drag(String part, @Nullable Vec pointer, Input input) {
        worldForInput(world -> world.canDrag(part), "'" + part + "' cannot be dragged")
                .drag(part, pointer);
        pending.put("drag " + part, input);
    }

    private SceneWorld worldForInput(Predicate<SceneWorld> takesIt, String refusal) {
        SceneWorld world = stepped.world();
        if (world == null || !takesIt.test(world)) {
            throw new RefusedException(refusal);
        }
        keepToPresent();
        return Objects.requireNonNull(stepped.world());
    }

    private static Vec point(double x, double y) {
        if (!Limits.COORDINATE.allow(x) || !Limits.COORDINATE.allow(y)) {
            throw new RefusedException("a point needs two ordinary numbers");
        }
        return new Vec(x, y);
    }

    /** Advances by one tick and judges the goals. Does nothing once the run has ended. */
    public void advance() {
        if (!ahead.isEmpty()) {
            TickSnapshot next = ahead.remove();
            present = ahead.isEmpty() ? stepped : next;
        } else if (!ended()) {
            if (!pending.isEmpty()) {
                pending.values().forEach(input -> inputs.add(new Script.Timed(tick(), input)));
                pending.clear();
            }
            stepped.advance(startsWithButtonHeld || !inputs.isEmpty());
        }
    }

    /** False once it has had an input or is watched, once its end has been reached, or if it has been too costly. */
    public boolean canStepAhead() {
        return !stepped.ended() && stepped.work() < maxWorkAhead;
    }

    /** Steps the world to at most so many ticks past the present, and keeps what each tick will show. */
    public void stepAhead(int ticks, boolean detail) {
        long enough = stepped.work() + MAX_WORK_AT_ONCE;
        float[] scratch = new float[channels()];
        while (canStepAhead() && ahead.size() < ticks && stepped.work() < enough) {
            if (present == stepped) {
                present = new TickSnapshot(stepped, detail, scratch);
            }
            stepped.advance(startsWithButtonHeld);
            ahead.add(new TickSnapshot(stepped, detail, scratch));
        }
    }

    /** Those that have been stepped and not yet played, in order. */
    public Collection<? extends TickState> ticksAhead() {
        return Collections.unmodifiableCollection(ahead);
    }

    /** How many of the ticks ahead can be played before one that has more to show than motion. */
    public int uneventfulTicks() {
        int count = 0;
        for (TickSnapshot later : ahead) {
            if (later.hasEventSince(present)) {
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
        var again = new RunningScene(scene, variant, controls);
        for (long pausedAt = 0; again.tick() < present.tick(); again.advance(startsWithButtonHeld)) {
            if (again.work() > pausedAt + MAX_WORK_AT_ONCE) {
                pausedAt = again.work();
                CpuPriority.pauseLongTick();
            }
        }
        ahead.clear();
        stepped = again;
        present = again;
    }

    private void keepToPresent() {
        maxWorkAhead = 0;
        returnToPresent();
    }

    /** Those that have been made in a tick, and so recorded. */
    int inputs() {
        return inputs.size();
    }

    /** Ends the run where it is. */
    void stop(String reason) {
        keepToPresent();
        stepped.stop(reason);
    }

    /** Roughly what it holds in memory. */
    public long bytes() {
        SceneWorld world = stepped.world();
        return (world == null ? 0 : world.bytes())
                + 100L * inputs.size()
                + (ahead.isEmpty() ? 0 : ahead.size() * ahead.getLast().bytes());
    }

    long substeps() {
        SceneWorld world = stepped.world();
        return world == null ? 0 : world.substeps();
    }

    /** See {@link SceneWorld#aroundSubsteps}. */
    public void aroundSubsteps(Consumer<Runnable> around) {
        SceneWorld world = stepped.world();
        if (world != null) {
            world.aroundSubsteps(around);
        }
    }

    /** The latest tick that has been played. It is good until the next. */
    public TickState present() {
        return present;
    }

    public int tick() {
        return present.tick();
    }

    public boolean ended() {
        return present.ended();
    }

    public Optional<Diagnostic> fault() {
        return present.fault();
    }

    public List<Diagnostic> warnings() {
        return present.warnings();
    }

    /** Every control's setting now. */
    public Map<String, Setting> settings() {
        return controls.settings();
    }

    /** Throws a {@link RefusedException} if the control does not take the setting. */
    Setting accept(Input.Set change) {
        return controls.accept(change.control(), change.setting());
    }

    public List<GoalState> goals() {
        return present.goals();
    }

    public GoalState goal(String id) {
        for (GoalState goal : goals()) {
            if (goal.id().equals(id)) {
                return goal;
            }
        }
        return GoalState.atStart(id);
    }

    public Optional<DataPoint> point() {
        return present.point();
    }

    /** NaN if the run could not be built. */
    public double readout(String id) {
        int index = List.copyOf(scene.readouts().keySet()).indexOf(id);
        return index < 0 ? Double.NaN : present.readout(index);
    }

    /** Empty if the run could not be built. */
    public List<PartDrawing> partDrawings() {
        return stepped.partDrawings();
    }

    /** How many channels the parts have between them. */
    public int channels() {
        return stepped.channels();
    }

    public void sample(float[] values, boolean detail) {
        present.sample(values, detail);
    }

    /** The run up to the present. */
    public Recording recording() {
        return new Recording(SceneWorld.ENGINE, seed, new Script(startSettings, List.copyOf(inputs)), tick(), hash());
    }

    /** Sixteen hex digits over the tick, every body's motion, and when each goal was met. */
    public String hash() {
        double[] state = DoubleStream.concat(
                        DoubleStream.of(present.motion()),
                        goals().stream().mapToDouble(goal -> goal.metAtTick().orElse(-1)))
                .toArray();
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (state.length + 1)).putLong(tick());
        DoubleStream.of(state).mapToLong(Double::doubleToLongBits).forEach(bytes::putLong);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
