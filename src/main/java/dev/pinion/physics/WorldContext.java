package dev.pinion.physics;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.ArcFitter;
import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.Contacts;
import dev.pinion.physics.contact.ConvexPolygon;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.EngineWorld;
import dev.pinion.physics.engine.WorkMeter;
import dev.pinion.physics.joint.Joint;
import dev.pinion.physics.joint.Joints;
import dev.pinion.physics.solver.Effort;
import dev.pinion.physics.solver.Stepper;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.SceneScope;
import dev.pinion.scene.part.CurveFields;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartType;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.SourceException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** What the parts of one running scene share: the world, the clock and each other. */
final class WorldContext {
    final SceneScope setup;
    final Bounds view;
    final Vec gravity;
    final RunClock clock = new RunClock();
    final WorkMeter work;
    final EngineWorld world;
    final Contacts contacts;
    final Joints joints;
    final Stepper stepper;
    final Effort effort;

    /** What a link to the world holds on to. */
    final EngineBody ground;

    final Map<String, RunningPart> parts = new LinkedHashMap<>();
    final List<RigidBody> bodies = new ArrayList<>();
    final List<JointMotor> motors = new ArrayList<>();
    final List<VaryingForce> varyingForces = new ArrayList<>();
    final LinkGraph linkGraph = new LinkGraph(this);
    final PortalTransits portalTransits = new PortalTransits(this);
    final ContactTracker contactTracker = new ContactTracker(this);
    final Set<Diagnostic> warnings = new LinkedHashSet<>();

    /** Every part as it is written, also those that have not been built yet. */
    final Map<String, Part> written;

    private int curveSegments;
    private int curveArcs;

    WorldContext(Scene scene, Map<String, Part> written, SceneScope setup, WorkMeter work) {
        this.work = work;
        SceneOptions options = scene.options();
        this.setup = setup;
        this.view = scene.view(setup.variant());
        this.written = written;
        this.gravity = options.gravity().value(setup);
        this.world = new EngineWorld(gravity, ShapePair::new, work);
        this.ground = world.ground;
        this.contacts = new Contacts(world, contactTracker);
        int substeps = options.substeps() == null ? 0 : options.substeps().count(setup);
        int iterations = options.iterations() == null ? 0 : options.iterations().count(setup);
        this.joints = new Joints(iterations > 0, work);
        this.stepper = new Stepper(
                world,
                contacts,
                joints,
                substeps,
                iterations,
                options.continuous().holds(setup));
        this.effort = stepper.effort();
    }

    void addJoint(Joint joint) {
        joints.add(joint);
        jointsChanged();
    }

    void removeJoint(Joint joint) {
        joints.remove(joint);
        jointsChanged();
    }

    private void jointsChanged() {
        contacts.rulesChanged();
        world.noteJump();
    }

    <M> M find(String id, Class<M> type) {
        return type.cast(Objects.requireNonNull(parts.get(id), id));
    }

    <M> List<M> all(Class<M> type) {
        return parts.values().stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<RunningPart> inWrittenOrder() {
        return written.keySet().stream().map(id -> find(id, RunningPart.class)).toList();
    }

    /** Counting from 1. */
    int drawingNumber(RunningPart running) {
        return List.copyOf(written.keySet()).indexOf(running.part.id()) + 1;
    }

    /** The work of evaluating formulas of so many terms. */
    void spendOnTerms(long terms) {
        work.spend(terms / 4);
    }

    /** Call before sampling a curve, so that an oversized one is refused at once. */
    void reserveSegments(int count, Part curve) {
        curveSegments += count;
        if (curveSegments > CurveFields.MAX_SEGMENTS) {
            throw new SourceException(curve.position(), "a scene may have at most 5,000 curve segments");
        }
    }

    /** The unbroken strokes of a smooth curve. See {@link ArcFitter#fit}. */
    List<List<Arc>> fitArcs(DoubleFunction<@Nullable Vec> path, int stretches, Part curve) {
        List<List<Arc>> strokes = ArcFitter.fit(
                        s -> {
                            work.spend(10);
                            return path.apply(s);
                        },
                        stretches,
                        CurveFields.MAX_ARCS - curveArcs)
                .orElseThrow(() -> new SourceException(
                        curve.position(),
                        "'%s' bends too often to be kept smooth; simplify it, or give it '%s'"
                                .formatted(curve.id(), curve.type() == PartType.SPLINE ? "samples" : "segments")));
        curveArcs += strokes.stream().mapToInt(List::size).sum();
        return strokes;
    }

    /** Gives an engine body of its own a shape that reports contacts but stops nothing. */
    void addSensor(RunningPart owner, Vec at, double angle, Vec size) {
        ConvexPolygon.of(
                        world.createBody(false, at, angle),
                        owner,
                        BodyShape.rectangle(size).pieces().getFirst())
                .orElseThrow()
                .addTo(world);
    }
}
