package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Equations that tie some bodies together.
 *
 * <p>The engine's own joints stop all motion along today's direction, which drops (ω dt)² of the energy at every step of a
 * turn. These push along today's direction by as much as makes them hold at the end of the substep, which keeps it.
 */
public abstract class Joint {
    /** The part that it belongs to. */
    public final Object owner;

    final EngineBody[] bodies;
    final List<Row> rows = new ArrayList<>();

    /** If false it works as the engine's own joints do, for a lesson that shows their loss. */
    boolean aimed = true;

    Joint(Object owner, EngineBody... bodies) {
        this.owner = owner;
        this.bodies = bodies;
    }

    final Row addRow(Row.Kind kind) {
        Row row = new Row(kind, bodies.length);
        rows.add(row);
        return row;
    }

    /** Updates each row's error and Jacobian for where the bodies are now. */
    abstract void measure();

    /** As {@link #measure}, less what each row has been let out by. */
    final void measureWithGive() {
        measure();
        for (Row row : rows) {
            row.error -= row.give;
        }
    }

    /** Metres of chain or rope that it stands for; zero if it cannot be part of one. */
    double span() {
        return 0;
    }

    /** How fast the directions that it pushes in are turning, in rad/s. */
    abstract double turnRate();

    /** The square of the frequency at which a load of 1 N makes its bodies swing sideways, as a taut string does. */
    double swing() {
        return 0;
    }

    /** Whether it sets how its two bodies turn against each other, under any load. */
    boolean fixesTurn() {
        return false;
    }

    /** The same for all of their motion. */
    boolean isRigid() {
        return false;
    }

    /** Whether it keeps these two from colliding. */
    public boolean separates(EngineBody a, EngineBody b) {
        return false;
    }

    public final List<EngineBody> bodies() {
        return List.of(bodies);
    }

    /** On one of its bodies, at the end of the latest substep, in newtons. */
    public final Vec force(int body) {
        return sum(body, row -> row.force);
    }

    /** What impacts put through it into one of its bodies in the latest substep, in N s. */
    public final Vec blow(int body) {
        return sum(body, row -> row.blow);
    }

    /** In metres or radians, as the latest solve began. */
    public final double startError() {
        return rows.stream()
                .mapToDouble(row -> row.kind == Row.Kind.EQUAL ? Math.abs(row.startError) : -row.startError)
                .reduce(0, Math::max);
    }

    /** The greater of the forces on its two ends. */
    final double load() {
        return Math.max(force(0).length(), force(1).length());
    }

    /** The same for the impulses of the latest solve, in N s. */
    final double impulse() {
        return Math.max(
                sum(0, row -> row.impulse).length(), sum(1, row -> row.impulse).length());
    }

    private Vec sum(int body, ToDoubleFunction<Row> amount) {
        double x = 0;
        double y = 0;
        for (Row row : rows) {
            x += amount.applyAsDouble(row) * row.jacobian[3 * body];
            y += amount.applyAsDouble(row) * row.jacobian[3 * body + 1];
        }
        return new Vec(x, y);
    }
}
