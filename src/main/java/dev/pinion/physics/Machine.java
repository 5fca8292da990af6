package dev.pinion.physics;

import dev.pinion.formula.History;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Hull;
import dev.pinion.scene.Names;
import dev.pinion.scene.Scene;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A scene, built and running. Not thread-safe, but machines on different threads do not affect each other.
 *
 * <p>Building and ticking throw a {@link SourceException} if a field leaves its limits, as a student's formula can make
 * it do. The machine must not be ticked again after that.
 */
public final class Machine {
    /** Names the engine and the revision of Pinion's models. Raise it when a change alters any run's end state. */
    public static final String ENGINE = "jbox2d-2.2.1.1/2";

    private static final int POSITION_ITERATIONS = 3;
    /** View sizes from the view at which a body is reported as gone. */
    private static final int FAR_AWAY = 5;

    private final Position position;
    private final Rig rig;
    private final int iterations;
    private final List<Mechanism> mechanisms;
    private final List<Solid> moving;
    private final List<WeldLink> welds;
    private final List<Barrier> barriers;
    private final Names names;
    private final Runnable engineStep = this::stepEngine;
    private Consumer<Runnable> aroundEngine = Runnable::run;

    public Machine(Scene scene, Names setup, History history) {
        position = scene.position();
        rig = new Rig(scene, setup);
        iterations = scene.conditions().iterations().count(setup);
        scene.parts().values().stream()
                .sorted(Comparator.comparing(Part::type))
                .forEach(part -> rig.parts.put(part.id(), Mechanisms.make(part, rig)));
        mechanisms = List.copyOf(rig.parts.values());
        moving = rig.solids.stream().filter(solid -> !solid.fixed).toList();
        welds = rig.all(WeldLink.class);
        barriers = rig.all(Barrier.class);
        names = setup.running(new Gauges(rig), history);
        mechanisms.forEach(mechanism -> mechanism.connect(names));
        GearTrains.alignTeeth(rig);
        GearTrains.jamLockedRings(rig);
        history.catchUp();
        mechanisms.forEach(Mechanism::start);
    }

    /** The scope for expressions about this run. */
    public Names names() {
        return names;
    }

    public Portrait portrait() {
        return new Portrait(rig);
    }

    /** Odd things that did not stop the run, oldest first. */
    public List<Diagnostic> notices() {
        return List.copyOf(rig.notices);
    }

    /** Hands each of the engine's own steps to a caller that times them. It must run each one once. */
    public void aroundEngineSteps(Consumer<Runnable> around) {
        aroundEngine = around;
    }

    /** Advances by a sixtieth of a second. */
    public void tick() {
        mechanisms.forEach(Mechanism::beforeTick);
        for (int substep = 0; substep < rig.substeps; substep++) {
            step();
        }
        Bounds near = rig.view.grown(FAR_AWAY * Math.max(rig.view.width(), rig.view.height()));
        for (Solid solid : moving) {
            if (!near.contains(solid.centre())) {
                solid.notice(solid.name() + " has left the scene; reset to bring it back");
            }
        }
    }

    private void step() {
        rig.steps++;
        moving.forEach(Solid::markStart);
        mechanisms.forEach(Mechanism::beforeStep);
        try {
            aroundEngine.accept(engineStep);
        } catch (RuntimeException failure) {
            var fault = new SourceException(position, "the physics engine could not go on from this state");
            fault.initCause(failure);
            throw fault;
        }
        rig.stepsDone++;
        moving.forEach(Machine::settle);
        rig.touches.recordSensors();
        welds.forEach(WeldLink::measure);
        rig.passages.afterStep();
        mechanisms.forEach(Mechanism::afterStep);
        barriers.forEach(Barrier::countCrossings);
    }

    private void stepEngine() {
        rig.world.step((float) rig.dt, iterations, POSITION_ITERATIONS);
    }

    private static void settle(Solid solid) {
        Hull hull = solid.hull();
        if (!Double.isFinite(hull.centre().length() + hull.velocity().length() + hull.angle() + hull.spin())) {
            throw new SourceException(
                    solid.part.position(), "the forces on " + solid.name() + " are too large to simulate");
        }
        hull.unwind();
    }

    public boolean hasPlayer() {
        return !rig.all(PlayerBody.class).isEmpty();
    }

    public void steer(Vec direction) {
        rig.all(PlayerBody.class).forEach(player -> player.steer(direction));
    }

    public boolean canDrag(String part) {
        return rig.parts.get(part) instanceof Solid solid && solid.drive.draggable();
    }

    /** Pulls the part towards the pointer, or lets go of it if that is null. */
    public void drag(String part, @Nullable Vec pointer) {
        rig.find(part, Solid.class).drive.hold(pointer);
    }

    /** Every number that says where the bodies are and how they move. */
    public DoubleStream state() {
        return moving.stream()
                .map(Solid::motion)
                .flatMapToDouble(now -> DoubleStream.of(
                        now.centre().x(),
                        now.centre().y(),
                        now.angle(),
                        now.velocity().x(),
                        now.velocity().y(),
                        now.spin()));
    }
}
