package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.ShapeFactory;
import dev.pinion.physics.engine.WorldFactory;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.SceneScope;
import dev.pinion.scene.part.CurveFields;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.SourceException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;

/** What the parts of one running scene share: the world, the clock and each other. */
final class WorldContext {
    final SceneScope setup;
    final Bounds view;
    final Vec gravity;
    final int substeps;
    /** Seconds in one substep. */
    final double dt;

    final World world;
    /** What a link to the world holds on to. */
    final EngineBody ground;

    final Map<String, RunningPart> parts = new LinkedHashMap<>();
    final List<RigidBody> bodies = new ArrayList<>();
    final LinkGraph linkGraph = new LinkGraph(this);
    final PortalTransits portalTransits = new PortalTransits(this);
    final ContactTracker contactTracker = new ContactTracker(this);
    final Set<Diagnostic> warnings = new LinkedHashSet<>();

    /** Substeps that have begun. */
    long substepsBegun;
    /** One fewer than {@link #substepsBegun} in the middle of a substep. */
    long substepsDone;

    private final List<String> written;
    private int curveSegments;

    WorldContext(Scene scene, SceneScope setup) {
        SceneOptions options = scene.options();
        this.setup = setup;
        this.view = scene.view(setup.variant());
        this.written = List.copyOf(scene.parts().keySet());
        this.gravity = options.gravity().value(setup);
        this.substeps = options.substeps().count(setup);
        this.dt = 1.0 / (SceneOptions.TICKS_PER_SECOND * substeps);
        this.world = WorldFactory.create(gravity, options.continuous().holds(setup));
        this.ground = new EngineBody(world, false, Vec.ZERO, 0);
        world.setContactListener(contactTracker);
    }

    <M> M find(String id, Class<M> type) {
        return type.cast(Objects.requireNonNull(parts.get(id), id));
    }

    <M> List<M> all(Class<M> type) {
        return parts.values().stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<RunningPart> inWrittenOrder() {
        return written.stream().map(id -> find(id, RunningPart.class)).toList();
    }

    /** Counting from 1. */
    int drawingNumber(RunningPart running) {
        return written.indexOf(running.part.id()) + 1;
    }

    /** Call before sampling a curve, so that an oversized one is refused at once. */
    void reserveSegments(int count, Part curve) {
        curveSegments += count;
        if (curveSegments > CurveFields.MAX_SEGMENTS) {
            throw new SourceException(curve.position(), "a scene may have at most 5,000 curve segments");
        }
    }

    /** Gives an engine body of its own a shape that reports contacts but stops nothing. */
    void addSensor(RunningPart owner, Vec at, double angle, Vec size) {
        FixtureDef sensor = new FixtureDef();
        sensor.shape = ShapeFactory.polygon(BodyShape.rectangle(size).pieces().getFirst())
                .orElseThrow();
        sensor.isSensor = true;
        sensor.userData = owner;
        new EngineBody(world, false, at, angle).body().createFixture(sensor);
    }
}
