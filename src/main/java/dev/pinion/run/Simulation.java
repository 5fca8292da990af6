package dev.pinion.run;

import dev.pinion.formula.Formula;
import dev.pinion.formula.History;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.Figure;
import dev.pinion.physics.Machine;
import dev.pinion.physics.Portrait;
import dev.pinion.scene.Conditions;
import dev.pinion.scene.ControlValues;
import dev.pinion.scene.Input;
import dev.pinion.scene.Instruments;
import dev.pinion.scene.InvalidInputException;
import dev.pinion.scene.Names;
import dev.pinion.scene.Scene;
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
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scene. It is fully given by the scene, the seed, the settings and the tick-stamped inputs. Not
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
    private final History history = new History();
    private final List<Judge> judges = new ArrayList<>();
    private final Map<String, DoubleSupplier> readouts = new HashMap<>();
    private final List<Script.Timed> inputs = new ArrayList<>();
    /** The inputs since the last tick. Each only sets something, so the last one to each thing is all that counts. */
    private final Map<String, Input> pending = new LinkedHashMap<>();

    private @Nullable Machine machine;
    private @Nullable Portrait portrait;
    private Names running;
    private BooleanSupplier stop = () -> false;
    private int lastTick;
    private int tick;
    private boolean stopped;
    private @Nullable Diagnostic fault;

    /** Throws an {@link InvalidInputException} if a setting is not one that its control takes. */
    public Simulation(Scene scene, long seed, Map<String, Setting> settings) {
        this.scene = scene;
        this.seed = seed;
        this.variant = scene.variant(seed);
        this.controls = new ControlValues(scene.controls(variant), settings);
        this.startSettings = controls.settings();
        Names setup = scene.names(variant, controls);
        this.running = setup.running(Instruments.idle(Double.NaN), history);
        try {
            build(setup);
        } catch (SourceException unbuildable) {
            fault = unbuildable.diagnostic();
        }
    }

    private void build(Names setup) {
        machine = new Machine(scene, setup, history);
        portrait = machine.portrait();
        running = machine.names();
        Conditions conditions = scene.conditions();
        lastTick = Conditions.ticks(conditions.duration().value(setup));
        if (conditions.stop() != null) {
            stop = conditions.stop().compile(running);
        }
        scene.goals().values().forEach(goal -> judges.add(new Judge(goal, setup, running)));
        scene.readouts()
                .forEach((id, readout) -> readouts.put(id, readout.value().compile(running)));
        history.catchUp();
    }

    /** Follows an expression. Ask before the first step, or functions such as {@code peak} miss the start. */
    public DoubleSupplier watch(Formula formula) {
        DoubleSupplier value = formula.compile(running);
        history.catchUp();
        return value;
    }

    /**
     * Whether this input calls for a new run instead of {@link #apply}: it changes a control that feeds a field which is
     * not live, or nothing has happened yet. The new run starts from {@link #settingsWith}.
     */
    public boolean restartsOn(Input input) {
        return input instanceof Input.Set set && (tick == 0 || scene.restartsOn(set.control()));
    }

    /**
     * Checks an input, makes it, and records it. It takes effect in the next tick.
     *
     * @throws InvalidInputException if the scene does not allow it
     */
    public void apply(Input input) {
        switch (input) {
            case Input.Set(String control, Setting setting) -> {
                if (restartsOn(input)) {
                    throw new InvalidInputException("changing '" + control + "' starts the run again");
                }
                pending.put("set " + control, new Input.Set(control, controls.set(control, setting)));
            }
            case Input.Move(double x, double y) -> {
                if (machine == null || !machine.hasPlayer()) {
                    throw new InvalidInputException("this scene has no player to steer");
                }
                machine.steer(point(x, y).limited(1));
                pending.put("move", input);
            }
            case Input.Drag(String part, double x, double y) ->
                drag(part, scene.view(variant).clamp(point(x, y)), input);
            case Input.Release(String part) -> drag(part, null, input);
        }
    }

    private void drag(String part, @Nullable Vec pointer, Input input) {
        if (machine == null || !machine.canDrag(part)) {
            throw new InvalidInputException("'" + part + "' cannot be dragged");
        }
        machine.drag(part, pointer);
        pending.put("drag " + part, input);
    }

    private static Vec point(double x, double y) {
        if (!Limits.COORDINATE.allow(x) || !Limits.COORDINATE.allow(y)) {
            throw new InvalidInputException("a point needs two ordinary numbers");
        }
        return new Vec(x, y);
    }

    /** Advances by one tick and judges the goals. Does nothing once the run has ended. */
    public void step() {
        if (machine == null || ended()) {
            return;
        }
        pending.values().forEach(input -> inputs.add(new Script.Timed(tick, input)));
        pending.clear();
        tick++;
        try {
            machine.tick();
        } catch (SourceException impossible) {
            fault = impossible.diagnostic();
            return;
        }
        history.observe();
        for (Judge judge : judges) {
            judge.judge(tick, !inputs.isEmpty());
        }
        stopped = stop.getAsBoolean();
    }

    /** See {@link Machine#aroundEngineSteps}. */
    public void aroundEngineSteps(Consumer<Runnable> around) {
        if (machine != null) {
            machine.aroundEngineSteps(around);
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
    public List<Diagnostic> notices() {
        return machine == null ? List.of() : machine.notices();
    }

    public Variant variant() {
        return variant;
    }

    /** Every control's setting now. */
    public Map<String, Setting> settings() {
        return controls.settings();
    }

    /** Throws an {@link InvalidInputException} if the control does not take the setting. */
    public Map<String, Setting> settingsWith(Input.Set change) {
        Map<String, Setting> settings = new LinkedHashMap<>(settings());
        settings.put(change.control(), controls.accept(change.control(), change.setting()));
        return settings;
    }

    public List<GoalState> goals() {
        return judges.size() == scene.goals().size()
                ? judges.stream().map(Judge::state).toList()
                : scene.goals().keySet().stream()
                        .map(id -> new GoalState(id, 0, false, OptionalInt.empty()))
                        .toList();
    }

    /** NaN if the run could not be built. */
    public double readout(String id) {
        DoubleSupplier value = readouts.get(id);
        return value == null ? Double.NaN : value.getAsDouble();
    }

    /** Empty if the run could not be built. */
    public List<Figure> figures() {
        return portrait == null ? List.of() : portrait.figures();
    }

    /** How many channels the figures have between them. */
    public int channels() {
        return portrait == null ? 0 : portrait.channels();
    }

    /** Writes every figure's channels, in order; {@code detail} adds those that only overlays need. */
    public void sample(float[] values, boolean detail) {
        if (portrait != null) {
            portrait.sample(values, detail);
        }
    }

    /** The run up to the latest tick. */
    public Recording recording() {
        return new Recording(Machine.ENGINE, seed, new Script(startSettings, List.copyOf(inputs)), tick, hash());
    }

    /** Sixteen hex digits over the tick, every body's motion, and when each goal was met. */
    public String hash() {
        double[] state = DoubleStream.concat(
                        machine == null ? DoubleStream.empty() : machine.state(),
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
