package dev.pinion.physics;

import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Form;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Hull;
import dev.pinion.physics.engine.Shapes;
import dev.pinion.physics.engine.Worlds;
import dev.pinion.scene.Conditions;
import dev.pinion.scene.Names;
import dev.pinion.scene.Scene;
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
final class Rig {
    final Names setup;
    final Bounds view;
    final Vec gravity;
    final int substeps;
    /** Seconds in one engine step. */
    final double dt;

    final World world;
    /** What a link to the world holds on to. */
    final Hull ground;

    final Map<String, Mechanism> parts = new LinkedHashMap<>();
    final List<Solid> solids = new ArrayList<>();
    final Linkage linkage = new Linkage(this);
    final Passages passages = new Passages(this);
    final Touches touches = new Touches(this);
    final Set<Diagnostic> notices = new LinkedHashSet<>();

    /** Engine steps that have begun. */
    long steps;
    /** One fewer than {@link #steps} in the middle of a step. */
    long stepsDone;

    private final List<String> written;
    private int curveSegments;

    Rig(Scene scene, Names setup) {
        Conditions conditions = scene.conditions();
        this.setup = setup;
        this.view = scene.view(setup.variant());
        this.written = List.copyOf(scene.parts().keySet());
        this.gravity = conditions.gravity().value(setup);
        this.substeps = conditions.substeps().count(setup);
        this.dt = 1.0 / (Conditions.TICKS_PER_SECOND * substeps);
        this.world = Worlds.create(gravity, conditions.continuous().holds(setup));
        this.ground = new Hull(world, false, Vec.ZERO, 0);
        world.setContactListener(touches);
    }

    <M> M find(String id, Class<M> type) {
        return type.cast(Objects.requireNonNull(parts.get(id), id));
    }

    <M> List<M> all(Class<M> type) {
        return parts.values().stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<Mechanism> inWrittenOrder() {
        return written.stream().map(id -> find(id, Mechanism.class)).toList();
    }

    /** Counting from 1. */
    int figureNumber(Mechanism mechanism) {
        return written.indexOf(mechanism.part.id()) + 1;
    }

    /** Call before sampling a curve, so that an oversized one is refused at once. */
    void reserveSegments(int count, Part curve) {
        curveSegments += count;
        if (curveSegments > CurveFields.MOST_SEGMENTS) {
            throw new SourceException(curve.position(), "a scene may have at most 5,000 curve segments");
        }
    }

    /** Gives a hull of its own a shape that reports contacts but stops nothing. */
    void addSensor(Mechanism owner, Vec at, double angle, Vec size) {
        FixtureDef sensor = new FixtureDef();
        sensor.shape = Shapes.polygon(Form.rectangle(size).pieces().getFirst()).orElseThrow();
        sensor.isSensor = true;
        sensor.userData = owner;
        new Hull(world, false, at, angle).body().createFixture(sensor);
    }
}
