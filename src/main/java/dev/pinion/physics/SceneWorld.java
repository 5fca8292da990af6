package dev.pinion.physics;

import dev.pinion.formula.History;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneScope;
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
 * A scene, built and running. Not thread-safe, but worlds on different threads do not affect each other.
 *
 * <p>Building and ticking throw a {@link SourceException} if a field leaves its limits, as a student's formula can make
 * it do. The world must not be ticked again after that.
 */
public final class SceneWorld {
    /** Names the engine and the revision of Pinion's models. Raise it when a change alters any run's end state. */
    public static final String ENGINE = "jbox2d-2.2.1.1/2";

    private static final int POSITION_ITERATIONS = 3;
    /** View sizes from the view at which a body is reported as gone. */
    private static final int FAR_AWAY = 5;

    private final Position position;
    private final WorldContext context;
    private final int iterations;
    private final List<RunningPart> runningParts;
    private final List<RigidBody> moving;
    private final List<WeldLink> welds;
    private final List<Barrier> barriers;
    private final SceneScope names;
    private final Runnable engineStep = this::stepEngine;
    private Consumer<Runnable> aroundEngine = Runnable::run;

    public SceneWorld(Scene scene, SceneScope setup, History history) {
        position = scene.position();
        context = new WorldContext(scene, setup);
        iterations = scene.options().iterations().count(setup);
        scene.parts().values().stream()
                .sorted(Comparator.comparing(Part::type))
                .forEach(part -> context.parts.put(part.id(), RunningPartFactory.make(part, context)));
        runningParts = List.copyOf(context.parts.values());
        moving = context.bodies.stream().filter(body -> !body.fixed).toList();
        welds = context.all(WeldLink.class);
        barriers = context.all(Barrier.class);
        names = setup.running(new WorldProbes(context), history);
        runningParts.forEach(part -> part.connect(names));
        GearTrains.alignTeeth(context);
        GearTrains.jamLockedRings(context);
        history.catchUp();
        runningParts.forEach(RunningPart::start);
    }

    /** The scope for expressions about this run. */
    public SceneScope names() {
        return names;
    }

    public SceneDrawing drawing() {
        return new SceneDrawing(context);
    }

    /** Odd things that did not stop the run, oldest first. */
    public List<Diagnostic> warnings() {
        return List.copyOf(context.warnings);
    }

    /** Hands each of the engine's own steps to a caller that times them. It must run each one once. */
    public void aroundSubsteps(Consumer<Runnable> around) {
        aroundEngine = around;
    }

    /** Advances by a sixtieth of a second. */
    public void tick() {
        runningParts.forEach(RunningPart::beforeTick);
        for (int done = 0; done < context.substeps; done++) {
            substep();
        }
        Bounds near = context.view.grown(FAR_AWAY * Math.max(context.view.width(), context.view.height()));
        for (RigidBody body : moving) {
            if (!near.contains(body.centre())) {
                body.warn(body.name() + " has left the scene; reset to bring it back");
            }
        }
    }

    private void substep() {
        context.substepsBegun++;
        moving.forEach(RigidBody::markStart);
        runningParts.forEach(RunningPart::beforeSubstep);
        try {
            aroundEngine.accept(engineStep);
        } catch (RuntimeException failure) {
            var fault = new SourceException(position, "the physics engine could not go on from this state");
            fault.initCause(failure);
            throw fault;
        }
        context.substepsDone++;
        moving.forEach(SceneWorld::settle);
        context.contactTracker.recordSensors();
        welds.forEach(WeldLink::measure);
        context.portalTransits.afterSubstep();
        runningParts.forEach(RunningPart::afterSubstep);
        barriers.forEach(Barrier::countCrossings);
    }

    private void stepEngine() {
        context.world.step((float) context.dt, iterations, POSITION_ITERATIONS);
    }

    private static void settle(RigidBody body) {
        EngineBody engineBody = body.engineBody();
        if (!Double.isFinite(engineBody.centre().length()
                + engineBody.velocity().length()
                + engineBody.angle()
                + engineBody.spin())) {
            throw new SourceException(
                    body.part.position(), "the forces on " + body.name() + " are too large to simulate");
        }
        engineBody.wrapAngle();
    }

    public boolean hasPlayer() {
        return !context.all(PlayerBody.class).isEmpty();
    }

    public void steer(Vec direction) {
        context.all(PlayerBody.class).forEach(player -> player.steer(direction));
    }

    public boolean canDrag(String part) {
        return context.parts.get(part) instanceof RigidBody body && body.drive.draggable();
    }

    /** Pulls the part towards the pointer, or lets go of it if that is null. */
    public void drag(String part, @Nullable Vec pointer) {
        context.find(part, RigidBody.class).drive.hold(pointer);
    }

    /** Every number that says where the bodies are and how they move. */
    public DoubleStream state() {
        return moving.stream()
                .map(RigidBody::motion)
                .flatMapToDouble(now -> DoubleStream.of(
                        now.centre().x(),
                        now.centre().y(),
                        now.angle(),
                        now.velocity().x(),
                        now.velocity().y(),
                        now.spin()));
    }
}
