package dev.pinion.run;

import dev.pinion.formula.Formula;
import dev.pinion.formula.History;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.PartDrawing;
import dev.pinion.physics.SceneDrawing;
import dev.pinion.physics.SceneWorld;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Control;
import dev.pinion.scene.ControlValues;
import dev.pinion.scene.DataPoint;
import dev.pinion.scene.Input;
import dev.pinion.scene.Probes;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.SceneScope;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.scene.part.Limits;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.SourceException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scene: its world, its controls and its goals' conditions. {@link Attempt} adds the rules of play.
 *
 * <p>It is fully given by the scene, the seed, the settings and the tick-stamped inputs. Not
 * thread-safe.
 *
 * <p>Nothing that a control allows makes it throw: a run that cannot be built or cannot go on ends with a {@link #fault}.
 */
public final class Simulation {
    private final Scene scene;
    private final long seed;
    private final Variant variant;
    private final ControlValues controls;
    private final Map<String, Setting> startSettings;
    private final boolean startsWithButtonHeld;
    private final History history = new History();
    private final Map<String, GoalTracker> goalTrackers = new LinkedHashMap<>();
    private final Map<String, DoubleSupplier> readouts = new HashMap<>();
    private final List<Script.Timed> inputs = new ArrayList<>();
    /** The inputs since the last tick. Each only sets something, so the last one to each thing is all that counts. */
    private final Map<String, Input> pending = new LinkedHashMap<>();

    private @Nullable SceneWorld world;
    private @Nullable SceneDrawing drawing;
    private @Nullable PointTracker pointTracker;
    private SceneScope running;
    private BooleanSupplier stop = () -> false;
    private int lastTick;
    private int tick;
    private boolean stopped;
    private @Nullable Diagnostic fault;

    /** Throws a {@link RefusedException} if a setting is not one that its control takes. */
    public Simulation(Scene scene, long seed, Map<String, Setting> settings) {
        this.scene = scene;
        this.seed = seed;
        this.variant = scene.variant(seed);
        this.controls = new ControlValues(scene.controls(variant), settings);
        this.startSettings = controls.settings();
        this.startsWithButtonHeld = scene.controls(variant).values().stream().anyMatch(this::isHeld);
        SceneScope setup = scene.names(variant, controls);
        this.running = setup.running(Probes.idle(Double.NaN), history);
        try {
            build(setup);
        } catch (SourceException unbuildable) {
            fault = unbuildable.diagnostic();
        }
    }

    /** A button that rebuilds the world is a setting like any other. */
    private boolean isHeld(Control control) {
        return control instanceof Control.Switch button
                && button.hold()
                && !scene.restartsOn(button.id())
                && !button.initial().equals(startSettings.get(button.id()));
    }

    private void build(SceneScope setup) {
        world = new SceneWorld(scene, scene.assemble(setup, startSettings), setup, history, CpuPriority::pauseLongTick);
        drawing = world.drawing();
        running = world.names();
        SceneOptions options = scene.options();
        lastTick = SceneOptions.ticks(options.duration().value(setup));
        if (options.stop() != null) {
            stop = options.stop().compile(running);
        }
        scene.goals()
                .values()
                .forEach(goal -> goalTrackers.put(goal.id(), new GoalTracker(goal, setup, running, controls)));
        scene.readouts()
                .forEach((id, readout) -> readouts.put(id, readout.value().compile(running)));
        pointTracker = scene.experiment()
                .map(experiment -> new PointTracker(experiment, running))
                .orElse(null);
        history.catchUp();
    }

    /** Follows an expression. Ask before the first step, or functions such as {@code peak} miss the start. */
    public DoubleSupplier watch(Formula formula) {
        DoubleSupplier value = formula.compile(running);
        history.catchUp();
        return value;
    }

    /**
     * Checks an input, makes it, and records it. It takes effect in the next tick.
     *
     * @throws RefusedException if the scene does not allow it
     */
    public void apply(Input input) {
        switch (input) {
            case Input.Set(String control, Setting setting) -> {
                if (tick == 0 || scene.restartsOn(control)) {
                    throw new RefusedException("changing '" + control + "' starts the run again");
                }
                pending.put("set " + control, new Input.Set(control, controls.set(control, setting)));
            }
            case Input.Move(double x, double y) -> {
                if (world == null || !world.hasPlayer()) {
                    throw new RefusedException("this scene has no player to steer");
                }
                world.steer(point(x, y).limited(1));
                pending.put("move", input);
            }
            case Input.Drag(String part, double x, double y) ->
                drag(part, scene.view(variant).clamp(point(x, y)), input);
            case Input.Release(String part) -> drag(part, null, input);
        }
    }

    private void drag(String part, @Nullable Vec pointer, Input input) {
        if (world == null || !world.canDrag(part)) {
            throw new RefusedException("'" + part + "' cannot be dragged");
        }
        world.drag(part, pointer);
        pending.put("drag " + part, input);
    }

    private static Vec point(double x, double y) {
        if (!Limits.COORDINATE.allow(x) || !Limits.COORDINATE.allow(y)) {
            throw new RefusedException("a point needs two ordinary numbers");
        }
        return new Vec(x, y);
    }

    /** Advances by one tick and judges the goals. Does nothing once the run has ended. */
    public void advance() {
        if (world == null || ended()) {
            return;
        }
        pending.values().forEach(input -> inputs.add(new Script.Timed(tick, input)));
        pending.clear();
        tick++;
        try {
            world.tick();
        } catch (SourceException impossible) {
            fault = impossible.diagnostic();
            return;
        }
        history.observe();
        for (GoalTracker tracker : goalTrackers.values()) {
            tracker.update(tick, startsWithButtonHeld || !inputs.isEmpty());
        }
        if (pointTracker != null) {
            pointTracker.update();
        }
        stopped = stop.getAsBoolean();
    }

    /** Those that have been made in a tick, and so recorded. */
    int inputs() {
        return inputs.size();
    }

    /** Ends the run where it is. */
    void stop(String reason) {
        fault = new Diagnostic(Diagnostic.Severity.ERROR, scene.position(), reason);
    }

    /** Roughly what it holds in memory. */
    public long bytes() {
        return (world == null ? 0 : world.bytes()) + 100L * inputs.size();
    }

    long substeps() {
        return world == null ? 0 : world.substeps();
    }

    /** See {@link SceneWorld#aroundSubsteps}. */
    public void aroundSubsteps(Consumer<Runnable> around) {
        if (world != null) {
            world.aroundSubsteps(around);
        }
    }

    public int tick() {
        return tick;
    }

    public boolean ended() {
        return fault != null || stopped || tick >= lastTick;
    }

    /** Why the run could not start or go on, and the place in the lesson that it concerns. */
    public Optional<Diagnostic> fault() {
        return Optional.ofNullable(fault);
    }

    /** Odd things that did not stop the run, oldest first. */
    public List<Diagnostic> warnings() {
        return world == null ? List.of() : world.warnings();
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
        return scene.goals().keySet().stream().map(this::goal).toList();
    }

    public GoalState goal(String id) {
        GoalTracker tracker = goalTrackers.get(id);
        return tracker == null ? new GoalState(id, 0, false, OptionalInt.empty(), Set.of()) : tracker.state();
    }

    /** Whether the goal's {@code when} is true at this tick. */
    boolean conditionHolds(String goal) {
        return Objects.requireNonNull(goalTrackers.get(goal), goal).conditionHolds();
    }

    /** The point for the scene's experiment, once its moment has come. */
    public Optional<DataPoint> point() {
        return pointTracker == null ? Optional.empty() : pointTracker.point();
    }

    /** NaN if the run could not be built. */
    public double readout(String id) {
        DoubleSupplier value = readouts.get(id);
        return value == null ? Double.NaN : value.getAsDouble();
    }

    /** Empty if the run could not be built. */
    public List<PartDrawing> partDrawings() {
        return drawing == null ? List.of() : drawing.partDrawings();
    }

    /** How many channels the parts have between them. */
    public int channels() {
        return drawing == null ? 0 : drawing.channels();
    }

    /** Writes every part's channels, in order; {@code detail} adds those that only overlays need. */
    public void sample(float[] values, boolean detail) {
        if (drawing != null) {
            drawing.sample(values, detail);
        }
    }

    /** The run up to the latest tick. */
    public Recording recording() {
        return new Recording(SceneWorld.ENGINE, seed, new Script(startSettings, List.copyOf(inputs)), tick, hash());
    }

    /** Sixteen hex digits over the tick, every body's motion, and when each goal was met. */
    public String hash() {
        double[] state = DoubleStream.concat(
                        world == null ? DoubleStream.empty() : world.state(),
                        goals().stream().mapToDouble(goal -> goal.metAtTick().orElse(-1)))
                .toArray();
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (state.length + 1)).putLong(tick);
        DoubleStream.of(state).mapToLong(Double::doubleToLongBits).forEach(bytes::putLong);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
