package dev.pinion.physics;

import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Hull;
import dev.pinion.scene.part.CurveFields;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jbox2d.collision.shapes.Shape;

/** A static curve. */
abstract class Barrier extends Mechanism {
    final List<Polyline> lines = new ArrayList<>();

    private final Surface surface;
    private final double lineWidth;
    private final Hull hull;
    /** Crossings are counted only if an expression asks for them. */
    private boolean counting;

    private int crossings;

    Barrier(Part part, CurveFields fields, Rig rig) {
        super(part, rig);
        surface = Surface.of(fields.material(), rig.setup);
        lineWidth = fields.lineWidth().value(rig.setup);
        hull = new Hull(rig.world, false, Vec.ZERO, 0);
    }

    /** Makes the shapes solid, and returns how many convex pieces or edges they come to. */
    final int collideAs(Stream<Shape> shapes) {
        int pieces = 0;
        for (Shape shape : shapes.toList()) {
            hull.body().createFixture(surface.fixture(shape, this));
            pieces += shape.getChildCount();
        }
        if (pieces == 0) {
            notice(name() + " is too small to stop anything; move its points apart");
        }
        return pieces;
    }

    /** Call when portals and respawns have had their turn, so that a jump is not taken for a crossing. */
    final void countCrossings() {
        if (!counting) {
            return;
        }
        for (Solid solid : rig.solids) {
            for (Polyline line : lines) {
                crossings += solid.hull().moves() && line.isCrossedBy(solid.before(), solid.centre()) ? 1 : 0;
            }
        }
    }

    @Override
    DoubleSupplier property(String name) {
        if (name.equals("crossings")) {
            counting = true;
            return () -> crossings;
        }
        double length = lines.stream().mapToDouble(Polyline::length).sum();
        return () -> length;
    }

    @Override
    void describe(Sketch sketch) {
        sketch.with("lineWidth", lineWidth);
    }
}
