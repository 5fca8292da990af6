package dev.pinion.physics.solver;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.contact.Contacts;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.EngineWorld;
import dev.pinion.physics.joint.Joints;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Advances a world by one substep, with the RATTLE method:
 *
 * <ol>
 *   <li>half a kick from the forces, and the impulses that make every joint and contact hold at the end;
 *   <li>the move, at that velocity;
 *   <li>half a kick from the new forces, and the impulses that make the velocities agree with the new positions.
 * </ol>
 *
 * <p>It is exact under a constant force, and its error in energy does not grow with time. The first two parts are
 * {@link EngineWorld#step}. If that turns out too long, or runs into an impact, it is taken back and tried again shorter.
 */
public final class Stepper {
    private static final int MAX_TRIES = 8;

    /** Corrections before one substep, as in the engine's own position solver. */
    private static final int MAX_CORRECTIONS = 3;

    /** Of a whole substep. Over less, a force cannot be told from the solver's tolerance, and the last one stands. */
    private static final double MEASURABLE = 0.2;

    private final EngineWorld world;
    private final Contacts contacts;
    private final Joints joints;
    private final Effort effort;
    private final StepLength length;
    private final VelocitySolver solver;
    private final Impacts impacts;
    private final PositionCorrection correction;
    private final FailureWatch watch = new FailureWatch();
    private final boolean statedIterations;
    private final List<EngineBody> bodies;
    private final List<ContactPoint> resting = new ArrayList<>();
    private boolean cutShort;

    /** Seconds for which the contacts were last searched ahead. */
    private double lookedAhead;

    private Joints.Worst missed = new Joints.Worst(null, 0);

    /** The counts are those that the lesson states, or 0 where the stepper is to choose. */
    public Stepper(
            EngineWorld world, Contacts contacts, Joints joints, int substeps, int iterations, boolean continuous) {
        this.world = world;
        this.contacts = contacts;
        this.joints = joints;
        this.bodies = world.moving();
        statedIterations = iterations > 0;
        effort = new Effort(substeps);
        solver = new VelocitySolver(joints, effort, iterations, world.work);
        length = new StepLength(effort, contacts, solver, watch, continuous);
        impacts = new Impacts(solver, effort);
        correction = new PositionCorrection(solver, statedIterations);
    }

    public Effort effort() {
        return effort;
    }

    public @Nullable SolverFailure failure() {
        return watch.failure();
    }

    public void beginTick() {
        long size = bodies.size() + joints.size() + contacts.solidPairs();
        effort.beginTick(size);
        length.beginTick(size);
        impacts.beginTick();
        solver.contacts.beginTick();
    }

    /** Takes one substep of at most so many seconds. */
    public void advance(double secondsLeft, StepListener scene) {
        joints.clearBlows();
        for (EngineBody body : bodies) {
            body.load.jolt = Vec.ZERO;
            body.load.spinJolt = 0;
        }
        applyForces(scene, false);
        if (prepare()) {
            applyForces(scene, false);
        }
        // A plain sensor must look no more often because something elsewhere had an impact.
        if (!cutShort) {
            contacts.sense();
        }
        double seconds = firstHalf(secondsLeft, scene);
        cutShort = seconds != length.propose(secondsLeft);
        scene.moved(seconds);
        contacts.reportPassages(seconds);
        secondHalf(seconds, scene);
        measureContacts();
        resolveImpacts(false);
        contacts.report();
    }

    /** Finds the forces and accelerations at the start of a run, and leaves the bodies as they are. */
    public void measureStart(StepListener scene) {
        List<Runnable> restore = new ArrayList<>();
        for (EngineBody body : bodies) {
            Vec centre = body.centre();
            Vec velocity = body.velocity();
            double angle = body.angle;
            double spin = body.spin;
            restore.add(() -> {
                body.place(centre, angle);
                body.setMotion(velocity, spin);
            });
        }
        joints.measure();
        contacts.measure(0);
        applyForces(scene, false);
        impacts.resolve(contacts.points(), true, 0);
        double seconds = Math.min(effort.seconds(), 1e-3);
        bodies.forEach(EngineBody::markStart);
        tryFirstHalf(seconds, scene);
        storeForces(seconds);
        joints.clearBlows();
        restore.forEach(Runnable::run);
        measure();
    }

    /** Deals with what has been done to the bodies since the last substep, and says whether that changed them. */
    private boolean prepare() {
        boolean changed = false;
        // A contact that was searched for a substep of another length would stop a body that it should bounce.
        boolean stale = length.lookAhead() != lookedAhead;
        if (world.takeJump() || stale) {
            measure();
        }
        int most = length.isCrowded() ? 1 : MAX_CORRECTIONS;
        for (int i = 0; i < most && correction.correct(bodies, contacts.points(), length.isCrowded()); i++) {
            measure();
            changed = true;
        }
        boolean jolted = world.takeJolt();
        if ((jolted || changed || stale) && resolveImpacts(jolted)) {
            contacts.report();
            changed = true;
        }
        return changed;
    }

    private void measure() {
        joints.measure();
        measureContacts();
    }

    private void measureContacts() {
        lookedAhead = length.lookAhead();
        contacts.measure(lookedAhead);
    }

    private double firstHalf(double secondsLeft, StepListener scene) {
        for (EngineBody body : bodies) {
            body.markStart();
        }
        double seconds = length.propose(secondsLeft);
        for (int tries = 1; ; tries++) {
            tryFirstHalf(seconds, scene);
            double shorter = tries == MAX_TRIES ? seconds : length.review(seconds, secondsLeft, bodies, missed, scene);
            if (shorter == seconds) {
                return seconds;
            }
            seconds = shorter;
            for (EngineBody body : bodies) {
                body.returnToStart();
            }
            joints.measure();
            contacts.points().forEach(ContactPoint::measure);
        }
    }

    private void tryFirstHalf(double seconds, StepListener scene) {
        if (!joints.isEmpty()) {
            for (EngineBody body : bodies) {
                body.drift(seconds);
            }
            scene.aimMotors(seconds);
            bodies.forEach(EngineBody::returnToStart);
        }
        solver.load(contacts.points(), seconds / 2);
        for (EngineBody body : bodies) {
            damp(body, seconds / 2);
        }
        boolean free = joints.isEmpty() && contacts.points().isEmpty();
        missed = new Joints.Worst(null, 0);
        world.step(seconds, () -> missed = free ? missed : solver.aim(bodies, seconds));
    }

    private void secondHalf(double seconds, StepListener scene) {
        boolean measurable = seconds >= MEASURABLE * effort.seconds();
        keepResting(measurable ? seconds / 2 : 0);
        // A force that depends on the velocity needs an estimate of it at the end.
        for (EngineBody body : bodies) {
            body.extrapolateVelocity();
        }
        applyForces(scene, true);
        for (EngineBody body : bodies) {
            body.returnToStartVelocity();
        }
        solver.load(resting, seconds / 2);
        for (EngineBody body : bodies) {
            kick(body, seconds / 2);
            damp(body, seconds / 2);
        }
        solver.settle(seconds);
        for (ContactRow row : solver.contacts.rows) {
            row.point.residue = -row.partingSpeed();
        }
        if (measurable) {
            storeForces(seconds);
        }
        if (!statedIterations) {
            joints.letOut(seconds, joint -> scene.letOut(joint.owner));
            watch.watch(joints, solver.contacts, seconds);
        }
    }

    /** Keeps the points that still touch, and gives them the forces of the first half as a guess for the second. */
    private void keepResting(double halfSeconds) {
        resting.clear();
        for (EngineBody body : bodies) {
            body.supported = false;
        }
        for (ContactRow row : solver.contacts.rows) {
            ContactPoint point = row.point;
            boolean touches = point.gap < ContactPoint.TOUCHING;
            if (touches) {
                resting.add(point);
                point.first.body.supported = point.first.body.moves();
                point.second.body.supported = point.second.body.moves();
            }
            if (halfSeconds > 0 || !touches) {
                point.normalForce = touches ? row.engine.normalImpulse / halfSeconds : 0;
                point.frictionForce = touches ? row.engine.tangentImpulse / halfSeconds : 0;
            }
        }
    }

    /** From the half that has just been solved, which began at the bodies' marked velocities. */
    private void storeForces(double seconds) {
        double half = seconds / 2;
        joints.storeForces(half);
        for (ContactRow row : solver.contacts.rows) {
            row.point.normalForce = row.engine.normalImpulse / half;
            row.point.frictionForce = row.engine.tangentImpulse / half;
        }
        for (EngineBody body : bodies) {
            body.load.acceleration = new Vec((body.vx - body.start.vx) / half, (body.vy - body.start.vy) / half);
            body.load.spinAcceleration = (body.spin - body.start.spin) / half;
        }
    }

    private boolean resolveImpacts(boolean jolted) {
        for (EngineBody body : bodies) {
            body.markStartVelocity();
        }
        boolean any = impacts.resolve(contacts.points(), jolted, length.lookAhead());
        for (int i = 0; any && i < bodies.size(); i++) {
            EngineBody body = bodies.get(i);
            body.load.jolt = body.load.jolt.plus(new Vec(body.vx - body.start.vx, body.vy - body.start.vy));
            body.load.spinJolt += body.spin - body.start.spin;
        }
        return any;
    }

    private void applyForces(StepListener scene, boolean atEnd) {
        for (EngineBody body : bodies) {
            body.load.clearForces();
        }
        scene.applyForces(atEnd);
    }

    private void kick(EngineBody body, double seconds) {
        Vec gravity = body.falls ? world.gravity : Vec.ZERO;
        body.vx += seconds * (gravity.x() + body.inverseMass * body.load.forceX);
        body.vy += seconds * (gravity.y() + body.inverseMass * body.load.forceY);
        body.spin += seconds * body.inverseInertia * body.load.torque;
    }

    private static void damp(EngineBody body, double seconds) {
        if (body.damping > 0) {
            double kept = StrictMath.exp(-body.damping * seconds);
            body.vx *= kept;
            body.vy *= kept;
        }
        if (body.spinDamping > 0) {
            body.spin *= StrictMath.exp(-body.spinDamping * seconds);
        }
    }
}
