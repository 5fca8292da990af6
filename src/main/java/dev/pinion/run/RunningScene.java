package dev.pinion.run;

import dev.pinion.formula.Formula;
import dev.pinion.formula.History;
import dev.pinion.physics.PartDrawing;
import dev.pinion.physics.SceneDrawing;
import dev.pinion.physics.SceneWorld;
import dev.pinion.scene.Control;
import dev.pinion.scene.ControlValues;
import dev.pinion.scene.DataPoint;
import dev.pinion.scene.Probes;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.SceneScope;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.SourceException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A scene's world, with the goals, readouts and experiment that watch it, as far as it has been stepped. */
final class RunningScene implements TickState {
    private final Scene scene;
    private final History history = new History();
    private final List<GoalTracker> goalTrackers = new ArrayList<>();
    private final List<DoubleSupplier> readouts = new ArrayList<>();
    private final boolean takesInput;
    private @Nullable SceneWorld world;
    private @Nullable SceneDrawing drawing;
    private @Nullable PointTracker pointTracker;
    private SceneScope running;
    private List<GoalState> goals;
    private BooleanSupplier stop = () -> false;
    private int lastTick;
    private int tick;
    private boolean stopped;
    private boolean touched;
    private @Nullable Diagnostic fault;

    RunningScene(Scene scene, Variant variant, ControlValues controls) {
        this.scene = scene;
        goals = scene.goals().keySet().stream().map(GoalState::atStart).toList();
        SceneScope setup = scene.names(variant, controls);
        running = setup.running(Probes.idle(Double.NaN), history);
        try {
            build(setup, controls);
        } catch (SourceException unbuildable) {
            fault = unbuildable.diagnostic();
        }
        Collection<Control> declared = scene.controls(variant).values();
        takesInput = (world != null && world.takesInput())
                || !declared.stream().allMatch(control -> Attempt.alwaysRestarts(scene, control));
        Map<String, Setting> settings = controls.settings();
        touched = declared.stream().anyMatch(control -> isHeld(control, settings));
    }

    /** A button that rebuilds the world is a setting like any other. */
    private boolean isHeld(Control control, Map<String, Setting> settings) {
        return control instanceof Control.Switch button
                && button.hold()
                && !scene.restartsOn(button.id())
                && !button.initial().equals(settings.get(button.id()));
    }

    private void build(SceneScope setup, ControlValues controls) {
        world = new SceneWorld(
                scene, scene.assemble(setup, controls.settings()), setup, history, CpuPriority::pauseLongTick);
        drawing = world.drawing();
        running = world.names();
        SceneOptions options = scene.options();
        lastTick = SceneOptions.ticks(options.duration().value(setup));
        if (options.stop() != null) {
            stop = options.stop().compile(running);
        }
        scene.goals().values().forEach(goal -> goalTrackers.add(new GoalTracker(goal, setup, running, controls)));
        scene.readouts()
                .values()
                .forEach(readout -> readouts.add(readout.value().compile(running)));
        pointTracker = scene.experiment()
                .map(experiment -> new PointTracker(experiment, running))
                .orElse(null);
        history.catchUp();
    }

    /** Null if it could not be built. */
    @Nullable
    SceneWorld world() {
        return world;
    }

    /** Whether a student can do anything to it while it runs, short of starting it again. */
    boolean takesInput() {
        return takesInput;
    }

    /** Says that it has had an input, which rules out a goal that is to be met hands off. */
    void touch() {
        touched = true;
    }

    DoubleSupplier watch(Formula formula) {
        DoubleSupplier value = formula.compile(running);
        history.catchUp();
        return value;
    }

    /** Advances by one tick and judges the goals. Does nothing once the run has ended. */
    void advance() {
        if (world == null || ended()) {
            return;
        }
        tick++;
        try {
            world.tick();
        } catch (SourceException impossible) {
            fault = impossible.diagnostic();
            return;
        }
        history.observe();
        boolean changed = false;
        for (GoalTracker tracker : goalTrackers) {
            changed |= tracker.update(tick, touched);
        }
        if (changed) {
            goals = goalTrackers.stream().map(GoalTracker::state).toList();
        }
        if (pointTracker != null) {
            pointTracker.update();
        }
        stopped = stop.getAsBoolean();
    }

    /** Ends the run where it is. */
    void stop(String reason) {
        fault = new Diagnostic(Diagnostic.Severity.ERROR, scene.position(), reason);
    }

    /** What it has spent so far, in the units of {@link dev.pinion.physics.engine.WorkMeter}. */
    long work() {
        return world == null ? 0 : world.work();
    }

    List<PartDrawing> partDrawings() {
        return drawing == null ? List.of() : drawing.partDrawings();
    }

    int channels() {
        return drawing == null ? 0 : drawing.channels();
    }

    int readouts() {
        return readouts.size();
    }

    @Override
    public int tick() {
        return tick;
    }

    @Override
    public boolean ended() {
        return fault != null || stopped || tick >= lastTick;
    }

    @Override
    public Optional<Diagnostic> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public List<Diagnostic> warnings() {
        return world == null ? List.of() : world.warnings();
    }

    @Override
    public List<GoalState> goals() {
        return goals;
    }

    @Override
    public boolean stillHolds(int goal) {
        return goals.get(goal).met() && goalTrackers.get(goal).conditionHolds();
    }

    @Override
    public Optional<DataPoint> point() {
        return pointTracker == null ? Optional.empty() : pointTracker.point();
    }

    @Override
    public double readout(int index) {
        return index < readouts.size() ? readouts.get(index).getAsDouble() : Double.NaN;
    }

    @Override
    public void sample(float[] values, boolean detail) {
        if (drawing != null) {
            drawing.sample(values, detail);
        }
    }

    @Override
    public double[] motion() {
        return world == null ? new double[0] : world.motion();
    }
}
