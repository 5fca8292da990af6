package dev.pinion.run;

import dev.pinion.formula.Formula;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.PartDrawing;
import dev.pinion.physics.SceneWorld;
import dev.pinion.refusal.RefusedException;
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
import java.util.ArrayList;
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
 */
public final class Simulation {
    private final Scene scene;
    private final long seed;
    private final Variant variant;
    private final ControlValues controls;
    private final Map<String, Setting> startSettings;
    private final List<Script.Timed> inputs = new ArrayList<>();

    /** The inputs since the last tick. Each only sets something, so the last one to each thing is all that counts. */
    private final Map<String, Input> pending = new LinkedHashMap<>();

    private final TickBuffer ticks;

    /** Throws a {@link RefusedException} if a setting is not one that its control takes. */
    public Simulation(Scene scene, long seed, Map<String, Setting> settings) {
        this.scene = scene;
        this.seed = seed;
        variant = scene.variant(seed);
        controls = new ControlValues(scene.controls(variant), settings);
        startSettings = controls.settings();
        ticks = new TickBuffer(() -> new RunningScene(scene, variant, controls));
    }

    /** Follows an expression. Ask before the first step, or functions such as {@code peak} miss the start. */
    public DoubleSupplier watch(Formula formula) {
        return ticks.keepToPresent().watch(formula);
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
                var unused = ticks.keepToPresent();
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
        SceneWorld world = ticks.stepped().world();
        if (world == null || !takesIt.test(world)) {
            throw new RefusedException(refusal);
        }
        return Objects.requireNonNull(ticks.keepToPresent().world());
    }

    private static Vec point(double x, double y) {
        if (!Limits.COORDINATE.allow(x) || !Limits.COORDINATE.allow(y)) {
            throw new RefusedException("a point needs two ordinary numbers");
        }
        return new Vec(x, y);
    }

    /** Advances by one tick and judges the goals. Does nothing once the run has ended. */
    public void advance() {
        if (!pending.isEmpty() && !ended()) {
            pending.values().forEach(input -> inputs.add(new Script.Timed(tick(), input)));
            pending.clear();
            ticks.stepped().touch();
        }
        ticks.advance();
    }

    /** For stepping it ahead of what has been played. */
    public TickBuffer ticks() {
        return ticks;
    }

    /** Those that have been made in a tick, and so recorded. */
    int inputs() {
        return inputs.size();
    }

    /** Ends the run where it is. */
    void stop(String reason) {
        ticks.keepToPresent().stop(reason);
    }

    /** Roughly what it holds in memory. */
    public long bytes() {
        SceneWorld world = ticks.stepped().world();
        return (world == null ? 0 : world.bytes()) + 100L * inputs.size() + ticks.bytes();
    }

    long substeps() {
        SceneWorld world = ticks.stepped().world();
        return world == null ? 0 : world.substeps();
    }

    /** See {@link SceneWorld#aroundSubsteps}. */
    public void aroundSubsteps(Consumer<Runnable> around) {
        SceneWorld world = ticks.stepped().world();
        if (world != null) {
            world.aroundSubsteps(around);
        }
    }

    public int tick() {
        return ticks.tick();
    }

    public boolean ended() {
        return ticks.present().ended();
    }

    public Optional<Diagnostic> fault() {
        return ticks.present().fault();
    }

    public List<Diagnostic> warnings() {
        return ticks.present().warnings();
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
        return ticks.present().goals();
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
        return tick() == 0 ? Optional.empty() : ticks.present().point();
    }

    /** NaN if the run could not be built. */
    public double readout(String id) {
        int index = List.copyOf(scene.readouts().keySet()).indexOf(id);
        return index < 0 ? Double.NaN : ticks.present().readout(index);
    }

    /** Empty if the run could not be built. */
    public List<PartDrawing> partDrawings() {
        return ticks.stepped().partDrawings();
    }

    /** How many channels the parts have between them. */
    public int channels() {
        return ticks.stepped().channels();
    }

    public void sample(float[] values, boolean detail) {
        ticks.present().sample(values, detail);
    }

    /** The run up to the present. */
    public Recording recording() {
        return new Recording(SceneWorld.ENGINE, seed, new Script(startSettings, List.copyOf(inputs)), tick(), hash());
    }

    /** Sixteen hex digits over the tick, every body's motion, and when each goal was met. */
    public String hash() {
        double[] state = DoubleStream.concat(
                        DoubleStream.of(ticks.present().motion()),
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
