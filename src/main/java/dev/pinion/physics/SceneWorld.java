package dev.pinion.physics;

import dev.pinion.formula.History;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.WorkMeter;
import dev.pinion.physics.solver.SolverFailure;
import dev.pinion.physics.solver.StepListener;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneScope;
import dev.pinion.scene.kit.Assembly;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import java.nio.DoubleBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A scene, built and running. Not thread-safe, but worlds on different threads do not affect each other.
 *
 * <p>Building and ticking throw a {@link SourceException} if a field leaves its limits, as a student's formula can make
 * it do, if the physics cannot be kept true, or if they pass a bound of the {@link WorkMeter}. The world must not be ticked again after that.
 */
public final class SceneWorld {
    /** Names the engine and the revision of Pinion's models. Raise it when a change alters any run's end state. */
    public static final String ENGINE = "jbox2d-2.2.1.1/4";

    /** View sizes from the view at which a body is reported as gone. */
    private static final int FAR_AWAY = 5;

    /** m/s or rad/s, far beyond any scene and well short of a float's overflow. */
    private static final double MAX_SPEED = 1e12;

    private final Position position;
    private final WorldContext context;

    // Arrays, because each substep goes through them several times.
    private final RunningPart[] runningParts;
    private final RigidBody[] moving;
    private final WeldLink[] welds;
    private final Barrier[] barriers;

    private final SceneScope names;
    private final Bounds near;
    private final Runnable engineStep = this::stepEngine;
    private Consumer<Runnable> aroundEngine = Runnable::run;
    private long substeps;

    /** In the formulas that the parts evaluate as they run. */
    private long partTerms;

    private final StepListener listener = new StepListener() {
        @Override
        public void applyForces(boolean atEnd) {
            context.spendOnTerms(partTerms + 8L * runningParts.length);
            context.clock.lookAhead(atEnd ? -RunClock.INSIDE : RunClock.INSIDE);
            for (RigidBody body : moving) {
                body.loads.clearForces();
            }
            for (RunningPart part : runningParts) {
                part.applyForces();
            }
            context.clock.lookAhead(0);
        }

        @Override
        public void aimMotors(double seconds) {
            context.clock.lookAhead(seconds - RunClock.INSIDE);
            context.motors.forEach(JointMotor::aim);
            context.clock.lookAhead(0);
        }

        @Override
        public void moved(double seconds) {
            context.clock.advance(seconds);
        }

        @Override
        public void letOut(Object owner) {
            RunningPart link = (RunningPart) owner;
            link.warn(link.name()
                    + " is pulled dead straight, which would take an infinite force, so it has been let out by 0.05%");
        }

        @Override
        public double fractionToKeep(double seconds) {
            double fraction = context.portalTransits.firstEntry();
            for (VaryingForce force : context.varyingForces) {
                fraction = Math.min(fraction, force.firstJump(seconds));
            }
            return fraction;
        }
    };

    /** Builds it. For {@code pause}, see {@link WorkMeter}. */
    public SceneWorld(Scene scene, Assembly assembly, SceneScope setup, History history, Runnable pause) {
        position = scene.position();
        context = new WorldContext(scene, assembly.parts(), setup, new WorkMeter(position, pause));
        context.warnings.addAll(assembly.warnings());
        near = context.view.grown(FAR_AWAY * Math.max(context.view.width(), context.view.height()));
        assembly.parts().values().stream()
                .sorted(Comparator.comparing(Part::type))
                .forEach(part -> context.parts.put(part.id(), RunningPartFactory.make(part, context)));
        context.all(GearBody.class).forEach(GearBody::mountOnAxle);
        GearCarriers.refuseCircles(context);
        runningParts = context.parts.values().toArray(RunningPart[]::new);
        moving = context.bodies.stream().filter(body -> !body.fixed).toArray(RigidBody[]::new);
        welds = context.all(WeldLink.class).toArray(WeldLink[]::new);
        barriers = context.all(Barrier.class).toArray(Barrier[]::new);

        names = setup.running(new WorldProbes(context), history);
        context.parts.values().forEach(part -> part.connect(names));
        GearTrains.alignTeeth(context);
        GearTrains.jamLockedRings(context);
        partTerms = names.terms();
        history.catchUp();
        context.parts.values().forEach(RunningPart::start);
        GearCarriers.refuseGearsFixedToArms(context);
        context.stepper.measureStart(listener);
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
        return context.warnings.isEmpty() ? List.of() : List.copyOf(context.warnings);
    }

    /** Hands each of the engine's substeps to a caller that times them. It must run each one once. */
    public void aroundSubsteps(Consumer<Runnable> around) {
        aroundEngine = around;
    }

    /** Advances by a sixtieth of a second. */
    public void tick() {
        context.work.beginTick();
        // For the goals and readouts, which are evaluated after it.
        context.spendOnTerms(names.terms() - partTerms);
        context.clock.beginTick();
        context.stepper.beginTick();
        for (RunningPart part : runningParts) {
            part.beforeTick();
        }
        do {
            substep();
        } while (!context.clock.isBetweenTicks());
        for (RigidBody body : moving) {
            if (!near.contains(body.centre())) {
                body.warn(body.name() + " has left the scene; reset to bring it back");
            }
        }
    }

    /** How many have been taken since the start. */
    public long substeps() {
        return substeps;
    }

    /** What it has spent on its {@link WorkMeter} in all. */
    public long work() {
        return context.work.total();
    }

    /** Roughly what it holds in memory, from counts. */
    public long bytes() {
        return 1_400L * context.world.shapes()
                + 1_000L * context.world.pairs()
                + 1_000L * context.contacts.points().size()
                + 2_000L * runningParts.length
                + 24 * names.termsHeld();
    }

    private void substep() {
        substeps++;
        for (RigidBody body : moving) {
            body.markStart();
        }
        for (RunningPart part : runningParts) {
            part.beforeSubstep();
        }
        try {
            aroundEngine.accept(engineStep);
        } catch (SourceException field) {
            throw field;
        } catch (RuntimeException failure) {
            var fault = new SourceException(position, "the physics engine could not go on from this state");
            fault.initCause(failure);
            throw fault;
        }
        checkOutcome();
        for (WeldLink weld : welds) {
            weld.measure();
        }
        context.portalTransits.afterSubstep();
        for (RunningPart part : runningParts) {
            part.afterSubstep();
        }
        for (Barrier barrier : barriers) {
            barrier.countCrossings();
        }
    }

    private void stepEngine() {
        context.stepper.advance(context.clock.secondsLeftInTick(), listener);
    }

    private void checkOutcome() {
        SolverFailure failure = context.stepper.failure();
        if (failure != null) {
            Diagnostic problem = FailureMessages.of(failure);
            if (!context.effort.isStated()) {
                throw new SourceException(problem.position(), problem.message());
            }
            // The lesson has asked for these substeps, and may mean to show what they do.
            context.warnings.add(new Diagnostic(Diagnostic.Severity.WARNING, problem.position(), problem.message()));
        }
        for (RigidBody body : moving) {
            EngineBody own = body.engineBody();
            if (!(Math.abs(own.vx) + Math.abs(own.vy) + Math.abs(own.spin) < MAX_SPEED)) {
                throw new SourceException(
                        body.part.position(), "the forces on " + body.name() + " are too large to simulate");
            }
        }
    }

    /** Whether it has a player to steer or a body to drag. */
    public boolean takesInput() {
        return hasPlayer() || context.bodies.stream().anyMatch(body -> body.drive.draggable());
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
    public double[] motion() {
        var numbers = DoubleBuffer.allocate(6 * moving.length);
        for (RigidBody body : moving) {
            BodyState now = body.motion();
            numbers.put(now.centre().x()).put(now.centre().y()).put(now.angle());
            numbers.put(now.velocity().x()).put(now.velocity().y()).put(now.spin());
        }
        return numbers.array();
    }
}
